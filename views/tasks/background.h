#pragma once

#include "model/core/progress.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

class QThread;
class QWidget;

namespace flagplot {

/// A dialog is open, or work is awaited. Meanwhile nothing else may change the campaign.
bool isWindowBusy();

/// Work on another thread. Deleting the job cancels the work and waits for it, and nothing more is heard of it.
class Job : public QObject {
    Q_OBJECT

public:
    /// `work` may touch no widget and no open campaign. `then` runs on this thread, and the job then deletes itself.
    Job(QObject* parent, std::function<void(Progress&)> work, std::function<void()> then);
    ~Job() override;

    [[nodiscard]] Progress& progress() { return progress_; }
    /// Cancels work that owns all it uses, and lets it end unseen, so that its parent can go without waiting for it.
    void abandon();
    /// A dialog with a bar and Cancel, over the window, until the work ends.
    void showProgress(QWidget* window, const QString& label, bool cancellable = true);
    /// Returns when the work has ended, or has been cancelled, and says whether it ended. Work that takes more than a
    /// moment is shown, and the window stays alive meanwhile.
    bool await(QWidget* window, const QString& label, bool cancellable);

Q_SIGNALS:
    void ended();
    void cancelled();

private:
    Progress progress_;
    QThread* thread_;
    bool isAbandoned_ = false;
};

/// Runs `work(progress)` as a job, and gives what it returns to `then`, even if it was cancelled.
template <class Work, class Then>
Job* inBackground(QObject* parent, Work work, Then then) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress&>>>();
    return new Job(
        parent, [result, work = std::move(work)](Progress& progress) { result->emplace(work(progress)); },
        [result, then = std::move(then)] { then(**result); });
}

/// What `work()` returns, or nothing if the user cancels. Work that is cancelled runs on unseen, so it must own all
/// that it uses.
template <class Work>
auto awaited(QWidget* window, const QString& label, bool cancellable, Work work) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    auto* job = new Job(window, [result, work = std::move(work)](Progress&) { result->emplace(work()); }, [] {});
    return job->await(window, label, cancellable) ? std::move(*result) : std::nullopt;
}

} // namespace flagplot
