#pragma once

#include "model/campaign/campaign.h"
#include "model/campaign/reports.h"

namespace flagplot {

/// One turn, ready to be shown.
struct ShownTurn {
    int turn = 0;
    Scene scene;
    QList<Table> tables;
    Report report;
};

/// All the reading that showing a campaign's present takes, so that another thread can do it.
struct LatestTurn {
    CampaignStatePtr snapshot;
    ShownTurn view;
};

/// After a change, with its warnings; or why it was refused.
Result<LatestTurn> latestTurnOf(const Campaign& campaign, const Status& change = done);

/// What the window is looking at: a campaign, one of its turns, and the selection.
class CampaignViewModel : public QObject {
    Q_OBJECT

public:
    CampaignViewModel(std::unique_ptr<Campaign> campaign, ShownTurn view);

    [[nodiscard]] Campaign& campaign() const { return *campaign_; }
    /// The position shown is the one at the start of this turn, and the report is of the turn before.
    [[nodiscard]] int turn() const { return view_.turn; }
    [[nodiscard]] bool showsLatestTurn() const { return view_.turn == campaign_->turn(); }
    [[nodiscard]] const Scene& scene() const { return view_.scene; }
    [[nodiscard]] const QList<Table>& tables() const { return view_.tables; }
    [[nodiscard]] const Report& report() const { return view_.report; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] bool isComputerPaused() const { return computerPaused_; }

    void showTurn(int turn);
    /// Takes up what another thread has read, if it could, and passes on its problems.
    Status adopt(const Result<LatestTurn>& latest);
    void select(const Selection& selection);
    void setComputerPaused(bool paused);

Q_SIGNALS:
    void changed();
    void selectionChanged();
    void computerPausedChanged(bool paused);
    void failed(const flagplot::Problems& problems);

private:
    void show(ShownTurn view);

    std::unique_ptr<Campaign> campaign_;
    ShownTurn view_;
    std::optional<ShownTurn> adopted_;
    Selection selection_;
    bool computerPaused_ = false;
};

} // namespace flagplot
