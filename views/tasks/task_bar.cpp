#include "views/tasks/task_bar.h"

#include "views/widgets/widgets.h"

#include <QProgressBar>

namespace flagplot {

TaskBar::TaskBar(const QString& text, std::function<Task*()> start, QWidget* dialog)
    : QWidget(dialog), start_(std::move(start)), run_(button(text, "run", this, [this] { run(); })),
      cancel_(button(tr("&Cancel"), "cancel", this, [] {})), bar_(named(new QProgressBar, tr("Progress"))) {
    setLayout(row({run_, cancel_, {bar_, 2}, nullptr}));
    layout()->setContentsMargins({});
    run_->setDefault(true);
    showRunning(false);
}

void TaskBar::run() {
    const Task* task = start_();
    connect(cancel_, &QPushButton::clicked, task, &Task::cancel);
    connect(task, &Task::progressed, bar_, &QProgressBar::setValue);
    connect(task, &Task::ended, this, [this] { showRunning(false); });
    showRunning(true);
}

void TaskBar::showRunning(bool running) {
    run_->setEnabled(!running);
    cancel_->setVisible(running);
    bar_->setVisible(running);
    bar_->setValue(0);
}

} // namespace flagplot
