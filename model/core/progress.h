#pragma once

#include "model/core/problem.h"

#include <QFuture>
#include <QPromise>

#include <atomic>
#include <functional>

namespace flagplot {

/// How far long work has come, and whether it should stop. Any thread may use it.
class Progress {
public:
    Progress();

    /// Adds to the steps that there are to do.
    void expect(qint64 steps) { total_ += steps; }
    void advance(qint64 steps = 1);
    void cancel() { future().cancel(); }

    /// Its progress is the percentage.
    [[nodiscard]] QFuture<void> future() const { return promise_.future(); }
    [[nodiscard]] bool isCancelled() const { return promise_.isCanceled(); }
    /// From 0 to 100; zero while the steps are unknown.
    [[nodiscard]] int percent() const;
    /// What cancelled work gives in place of its result.
    static Problem cancellation();

private:
    std::atomic<qint64> total_ = 0;
    std::atomic<qint64> done_ = 0;
    std::atomic<int> told_ = 0;
    QPromise<void> promise_;
};

/// Runs `work(0)` to `work(count - 1)`, each once, on that many threads (zero for all cores), until it is cancelled.
/// What any of them throws is thrown again here.
void inParallel(int count, int threads, Progress& progress, const std::function<void(int)>& work);

} // namespace flagplot
