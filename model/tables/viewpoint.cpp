#include "model/tables/viewpoint.h"

namespace flagplot {

Viewpoint::Viewpoint(std::unique_ptr<Campaign> campaign) : campaign_(std::move(campaign)) {
    const auto showPresent = [this] { showTurn(campaign_->turn()); };
    connect(campaign_.get(), &Campaign::changed, this, showPresent);
    showPresent();
}

void Viewpoint::showTurn(int turn) {
    const Result<Scene> scene = sceneAt(*campaign_, turn);
    if (!scene) {
        Q_EMIT failed(scene.problems());
        return;
    }
    const Result<Report> report = reportOf(*campaign_, turn - 1, gameMaster, campaign_->deadline());
    turn_ = turn;
    scene_ = *scene;
    tables_ = scene_.state->tables();
    report_ = report ? *report : Report{.closing = {toText(report.problems())}};

    // The selection follows its unit, and lets go of one that is gone.
    Selection kept{.hex = scene_.picture.map.contains(selection_.hex) ? selection_.hex : Hex{},
                   .seat = selection_.seat < scene_.picture.seats.size() ? selection_.seat : -1};
    for (const Table& table : std::as_const(tables_))
        if (const auto row = std::ranges::find(table.rows, selection_.id, &Table::Row::id); row != table.rows.end())
            kept = {row->id, row->hex, row->seat};
    selection_ = kept;
    Q_EMIT changed();
    Q_EMIT selectionChanged();
}

void Viewpoint::select(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection)
        Q_EMIT selectionChanged();
}

} // namespace flagplot
