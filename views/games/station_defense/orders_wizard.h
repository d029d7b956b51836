#pragma once

#include "model/games/station_defense/position.h"
#include "views/dialogs/orders_dialog.h"
#include "views/game/game_campaign.h"

namespace flagplot::sd {

class MoveBar;

/// Files a move that came by post, to be resolved later: with dice entered by hand, say.
class OrdersWizard : public OrdersDialog {
public:
    OrdersWizard(GameCampaign<Position> campaign, const Delivery& received, QWidget* parent);

private:
    void showSheet() override;
    void click(Hex cell, const QString& tokenId) override;
    void showMarks(Hex pointed);

    MoveBar* bar_;
    /// While clicks write the text, the text need not be read back into clicks.
    bool writing_ = false;
};

} // namespace flagplot::sd
