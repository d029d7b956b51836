#pragma once

#include "model/tables/viewpoint.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace flagplot {

class TableView;

/// Who has sent what, the deadline, and the one obvious next step.
class PlayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlayersPanel(Viewpoint& viewpoint, QWidget* parent = nullptr);

Q_SIGNALS:
    void fleetRequested(int seat);
    void ordersRequested(int seat);
    void resolveRequested();
    void publishRequested();
    void deadlineRequested();

private:
    void refresh();
    void chooseNextStep();

    Viewpoint& viewpoint_;
    QLabel* progress_;
    QLabel* deadline_;
    QPushButton* next_;
    QPushButton* reminder_;
    TableView* table_;
    std::function<void()> nextStep_;
};

} // namespace flagplot
