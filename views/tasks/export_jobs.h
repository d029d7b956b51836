#pragma once

#include "model/campaign/campaign.h"
#include "views/tasks/background.h"

#include <QPointer>
#include <QWidget>

namespace flagplot {

/// Work for a dialog, whose result is dropped if the dialog has closed. The job belongs to the window behind it, so
/// that closing the dialog waits for nothing.
template <class Work, class Then>
Job* workFor(QWidget* dialog, Work work, Then then) {
    QWidget* window = dialog;
    while (window->parentWidget() != nullptr)
        window = window->parentWidget();
    Job* job =
        inBackground(window, std::move(work), [open = QPointer(dialog), then = std::move(then)](const auto& result) {
            if (open)
                then(result);
        });
    job->setObjectName("awaited");
    return job;
}

/// Makes `read(campaign, progress)` work for another thread, which needs a connection of its own to the file.
template <class Read>
auto fromCopyOf(const Campaign& campaign, Read read) {
    using Made = std::invoke_result_t<Read, Campaign&, Progress&>;
    return
        [path = campaign.path(), snapshot = campaign.snapshot(), read = std::move(read)](Progress& progress) -> Made {
            const Result<std::unique_ptr<Campaign>> own = Campaign::open(path, snapshot);
            if (!own)
                return own.problems();
            return read(**own, progress);
        };
}

} // namespace flagplot
