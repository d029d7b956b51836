#include "views/tasks/background.h"

#include "views/widgets/widgets.h"

#include <QApplication>
#include <QEventLoop>
#include <QProgressBar>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

namespace flagplot {
namespace {

bool isAwaiting = false;

} // namespace

bool isWindowBusy() {
    return isAwaiting || QApplication::activeModalWidget() != nullptr;
}

Job::Job(QObject* parent, std::function<void(Progress&)> work, std::function<void()> then)
    : QObject(parent), thread_(QThread::create([this, work = std::move(work)] { work(progress_); })) {
    thread_->setParent(this);
    connect(thread_, &QThread::finished, this, [this, then = std::move(then)] {
        // The dialog goes first, so that whatever `then` shows is in front.
        Q_EMIT ended();
        deleteLater();
        if (!isAbandoned_)
            std::function<void()>{then}();
    });
    thread_->start();
}

Job::~Job() {
    progress_.cancel();
    thread_->wait();
}

void Job::abandon() {
    isAbandoned_ = true;
    progress_.cancel();
    setParent(qApp);
}

bool Job::await(QWidget* window, const QString& label, bool cancellable) {
    if (thread_->wait(QDeadlineTimer(std::chrono::milliseconds(25))))
        return true;
    const QScopedValueRollback busy(isAwaiting, true);
    QEventLoop loop;
    std::optional<bool> hasEnded;
    const auto stop = [&](bool ended) {
        hasEnded = hasEnded.value_or(ended);
        loop.quit();
    };
    connect(this, &Job::ended, &loop, [&] { stop(true); });
    connect(this, &Job::cancelled, &loop, [&] { stop(false); });
    connect(this, &QObject::destroyed, &loop, [&] { stop(false); });
    // A dialog that comes and goes at once can leave the window without the keyboard. Until it is due, input waits.
    QTimer::singleShot(std::chrono::milliseconds(400), &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!hasEnded) {
        showProgress(window, label, cancellable);
        loop.exec();
    }
    return hasEnded.value_or(false);
}

void Job::showProgress(QWidget* window, const QString& label, bool cancellable) {
    auto* dialog = new QProgressDialog(window);
    dialog->setObjectName("working");
    dialog->setWindowTitle(tr("Working"));
    dialog->setLabel(plainLabel(label));
    dialog->setAutoClose(false);
    dialog->setAutoReset(false);
    dialog->setMinimumWidth(dialog->fontMetrics().averageCharWidth() * 56);
    dialog->setMinimumDuration(0);
    // QProgressDialog::setValue would run the event loop from within a modal dialog, so the bar is set directly.
    auto* bar = new QProgressBar;
    dialog->setBar(bar);
    dialog->setWindowModality(Qt::WindowModal);
    auto* clock = new QTimer(dialog);
    connect(clock, &QTimer::timeout, this, [this, bar] {
        bar->setMaximum(progress_.percent() > 0 ? 100 : 0);
        bar->setValue(progress_.percent());
    });
    clock->start(std::chrono::milliseconds(100));
    const auto cancel = [=, this] {
        if (!cancellable) {
            QTimer::singleShot(0, clock, [=] { dialog->setVisible(clock->isActive()); });
            return;
        }
        progress_.cancel();
        Q_EMIT cancelled();
    };
    if (!cancellable)
        dialog->setCancelButton(nullptr);
    connect(dialog, &QProgressDialog::canceled, this, cancel);
    connect(dialog, &QDialog::rejected, this, cancel);
    connect(this, &Job::ended, dialog, [=] {
        clock->stop();
        dialog->reset();
        dialog->hide();
    });
    connect(this, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->show();
}

} // namespace flagplot
