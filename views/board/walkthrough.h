#pragma once

#include "model/campaign/campaign.h"

#include <QWidget>

namespace flagplot {

class BoardView;
class ReportView;

/// The report, as far as the dice are known.
Report reportSoFar(const Resolution& resolution);

/// A turn's report beside its map. Each line shows its fight or move on the board as that phase began.
class Walkthrough : public QWidget {
    Q_OBJECT

public:
    /// `controls` go under the report.
    Walkthrough(const Campaign& campaign, QLayout* controls, QWidget* parent = nullptr);

    /// With a question open, the report stops at the roll that is asked for.
    void setResolution(const Resolution& resolution, const Report& report);
    /// To the next or the previous heading or item.
    void step(int direction);

private:
    void showRow(int row);

    const Campaign& campaign_;
    TurnResult step_;
    BoardView* board_;
    ReportView* report_;
};

} // namespace flagplot
