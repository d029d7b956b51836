#pragma once

#include "model/campaign/campaign.h"
#include "model/campaign/reports.h"

namespace flagplot {

/// What is selected, on the map and in every table alike.
struct Selection {
    /// A token or a row; empty for a bare hex or a player.
    QString id;
    Hex hex;
    int seat = -1;

    friend bool operator==(const Selection&, const Selection&) = default;
};

/// What the window is looking at: a campaign, one of its turns, and the selection.
class Viewpoint : public QObject {
    Q_OBJECT

public:
    explicit Viewpoint(std::unique_ptr<Campaign> campaign);

    [[nodiscard]] Campaign& campaign() const { return *campaign_; }
    /// The position shown is the one at the start of this turn, and the report is of the turn before.
    [[nodiscard]] int turn() const { return turn_; }
    [[nodiscard]] bool isPresent() const { return turn_ == campaign_->turn(); }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const QList<Table>& tables() const { return tables_; }
    [[nodiscard]] const Report& report() const { return report_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }

    void showTurn(int turn);
    void select(const Selection& selection);

Q_SIGNALS:
    void changed();
    void selectionChanged();
    void failed(const flagplot::Problems& problems);

private:
    std::unique_ptr<Campaign> campaign_;
    int turn_ = 0;
    Scene scene_;
    QList<Table> tables_;
    Report report_;
    Selection selection_;
};

} // namespace flagplot
