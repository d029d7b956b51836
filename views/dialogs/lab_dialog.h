#pragma once

#include "model/lab/simulation.h"

#include <QDialog>
#include <QPointer>

class QLabel;
class QProgressBar;
class QSpinBox;

namespace flagplot {

class Job;
class LabChart;
class SettingsForm;

/// The balance lab: the computer plays many campaigns from one position, with and without chosen house rules.
class LabDialog : public QDialog {
    Q_OBJECT

public:
    LabDialog(LoadedPosition start, QWidget* parent);
    ~LabDialog() override;

private:
    void run();
    void showResults(const Experiment& experiment, const Result<QList<Trial>>& trials);
    void showRunning(bool running);
    void exportCsv();

    LoadedPosition start_;
    QList<Trial> trials_;
    QString caption_;
    QPointer<Job> job_;
    QSpinBox* games_;
    QSpinBox* rounds_;
    QSpinBox* seed_;
    SettingsForm* houseRules_;
    LabChart* chart_;
    QLabel* status_;
    QProgressBar* bar_;
    QPushButton* run_;
    QPushButton* cancel_;
    QPushButton* csv_;
};

} // namespace flagplot
