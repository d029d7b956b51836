#pragma once

#include "model/tables/campaign_view_model.h"
#include "views/tasks/background.h"

/// Work on a campaign that could stall the window. Another thread does it, on a connection of its own.
namespace flagplot {

/// `read(campaign)` gives a `Result`. There is none if the user cancels.
template <class Read>
auto readAside(const Campaign& campaign, QWidget* window, const QString& label, const Read& read,
               bool cancellable = true) {
    return awaited(
        window, label, cancellable,
        [path = campaign.path(), snapshot = campaign.snapshot(), read]() -> std::invoke_result_t<Read, Campaign&> {
            const auto own = Campaign::open(path, snapshot);
            return own ? read(**own) : own.problems();
        });
}

inline Status changeAside(CampaignViewModel& viewModel, QWidget* window, const QString& label,
                          const std::function<Status(Campaign&)>& change) {
    const auto changeAndRead = [change](Campaign& campaign) -> Result<LatestTurn> {
        const Status status = change(campaign);
        return status ? Result<LatestTurn>(latestTurnOf(campaign), status.problems()) : status.problems();
    };
    const std::optional<Result<LatestTurn>> present =
        readAside(viewModel.campaign(), window, label, changeAndRead, false);
    if (!present || !*present)
        return present ? present->problems() : Problems{Progress::cancellation()};
    viewModel.adopt(**present);
    return {done, present->problems()};
}

} // namespace flagplot
