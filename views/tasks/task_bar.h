#pragma once

#include "views/tasks/task.h"

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace flagplot {

/// For work that the GM starts and watches: its button and, while it runs, Cancel and a bar.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    /// `start` makes a task that this bar owns.
    TaskBar(const QString& text, std::function<Task*()> start, QWidget* dialog);
    void run();

private:
    void showRunning(bool running);

    std::function<Task*()> start_;
    QPushButton* run_;
    QPushButton* cancel_;
    QProgressBar* bar_;
};

} // namespace flagplot
