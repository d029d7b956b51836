#include "model/tables/campaign_view_model.h"

namespace flagplot {
namespace {

ShownTurn viewOf(const Campaign& campaign, int turn, const Scene& scene) {
    const Result<Report> report = reportOf(campaign, turn - 1, gameMaster, campaign.now()->deadline);
    return {turn, scene, scene.state->tables(), report ? *report : Report{.closing = {toText(report.problems())}}};
}

} // namespace

Result<LatestTurn> latestTurnOf(const Campaign& campaign, const Status& change) {
    if (!change)
        return change.problems();
    for (const int seat : campaign.now()->due())
        std::ignore = campaign.now()->check(seat);
    std::ignore = campaign.now()->openQuestions();
    return {LatestTurn{campaign.now(), viewOf(campaign, campaign.turn(), sceneOf(campaign, campaign.state()))},
            change.problems()};
}

CampaignViewModel::CampaignViewModel(std::unique_ptr<Campaign> campaign, ShownTurn view)
    : campaign_(std::move(campaign)), view_(std::move(view)) {
    connect(campaign_.get(), &Campaign::changed, this, [this] {
        if (adopted_)
            show(*std::exchange(adopted_, {}));
        else
            showTurn(campaign_->turn());
    });
}

Status CampaignViewModel::adopt(const Result<LatestTurn>& latest) {
    if (!latest)
        return latest.problems();
    adopted_ = latest->view;
    campaign_->adopt(latest->snapshot);
    return {done, latest.problems()};
}

void CampaignViewModel::showTurn(int turn) {
    if (const Result<Scene> scene = sceneAt(*campaign_, turn, gameMaster))
        show(viewOf(*campaign_, turn, *scene));
    else
        Q_EMIT failed(scene.problems());
}

void CampaignViewModel::show(ShownTurn view) {
    view_ = std::move(view);
    // The selection follows its unit, and lets go of one that is gone.
    Selection kept{.hex = scene().picture.map.contains(selection_.hex) ? selection_.hex : Hex{},
                   .seat = selection_.seat < scene().picture.seats.size() ? selection_.seat : -1};
    for (const Table& table : tables())
        if (const auto row = std::ranges::find(table.rows, selection_.id, &Table::Row::id);
            !selection_.id.isEmpty() && row != table.rows.end())
            kept = {row->id, row->hex, row->seat};
    selection_ = kept;
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

void CampaignViewModel::setComputerPaused(bool paused) {
    if (std::exchange(computerPaused_, paused) != paused)
        Q_EMIT computerPausedChanged(paused);
}

void CampaignViewModel::select(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection)
        Q_EMIT selectionChanged();
}

} // namespace flagplot
