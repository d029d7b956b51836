#pragma once

#include "model/campaign/campaign.h"
#include "model/core/progress.h"

#include <QFutureWatcher>

class QWidget;

namespace flagplot {

/// The one way to work off the window's thread. If its owner goes first, the work is cancelled
/// and ends unseen, so it must own all that it uses, and touch no widget.
class Task : public QObject {
    Q_OBJECT

public:
    /// Runs `work(progress)`, which gives a `Result`. Then, on this thread, `then` gets that. After a cancel
    /// it gets the cancellation in place of a value, but a `Status` as it is: what was done stays done.
    template <class Work, class Then>
    static Task* start(QObject* owner, Work work, Then then) {
        using Made = std::invoke_result_t<Work, Progress&>;
        // What stands if the work throws, which only an allocation does.
        auto made = std::make_shared<Made>(outOfMemory());
        return new Task(
            owner, [made, work = std::move(work)](Progress& progress) { *made = work(progress); },
            [made, then = std::move(then)](bool cancelled) {
                then(cancelled && !std::is_same_v<Made, Status> ? Made(Progress::cancellation()) : *made);
            });
    }

    /// The same with `work(campaign, progress)`, which gets the campaign as it is now, on a connection of its own.
    template <class Work, class Then>
    static Task* start(QObject* owner, const Campaign& campaign, Work work, Then then) {
        using Made = std::invoke_result_t<Work, Campaign&, Progress&>;
        const auto open = [path = campaign.path(), snapshot = campaign.now(),
                           work = std::move(work)](Progress& progress) -> Made {
            const Result<std::unique_ptr<Campaign>> own = Campaign::open(path, snapshot);
            return own ? work(**own, progress) : own.problems();
        };
        return start(owner, open, std::move(then));
    }

    ~Task() override;

    void cancel();
    /// A dialog with a bar, over the owner, which must be a widget, until the work ends or is cancelled.
    void showProgress(const QString& label, bool cancellable = true);
    /// For work that is mostly over at once. Keys and clicks wait for it, and the dialog shows only if it drags on.
    void holdInput(const QString& label, bool cancellable = true);
    /// A dialog is open, or the window waits for a task. Meanwhile nothing else may change the campaign.
    static bool isBusy(const QWidget& window);

Q_SIGNALS:
    void progressed(int percent);
    /// Just before `then`.
    void ended();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Task(QObject* owner, std::function<void(Progress&)> work, std::function<void(bool cancelled)> then);
    void releaseInput();

    [[nodiscard]] QWidget* window() const;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    QFutureWatcher<void> watcher_;
    bool holdsInput_ = false;
    std::vector<std::unique_ptr<QEvent>> heldInput_;
};

} // namespace flagplot
