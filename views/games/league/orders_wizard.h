#pragma once

#include "model/games/league/position.h"
#include "model/games/league/reading/sheet_check.h"
#include "views/dialogs/orders_dialog.h"
#include "views/game/game_campaign.h"

class QMenu;
class QSpinBox;

namespace flagplot::league {

/// Click a force and then a planet. Purchases and decisions are for the planet clicked last.
class OrdersWizard final : public OrdersDialog {
    Q_OBJECT

public:
    OrdersWizard(GameCampaign<Position> campaign, const Delivery& received, QWidget* parent);

private:
    void choosePlayer() override;
    void showSheet() override;
    void click(Hex hex, const QString& tokenId) override;

    void hint(Hex hovered);
    /// The selected force with what merges into it, and as much of that as is to go.
    [[nodiscard]] Force merged() const;
    [[nodiscard]] Force going() const;
    /// Writes the order in place of any that it replaces. One that is already there is taken back.
    void toggle(const Order& order);
    Status give(const Order& order);
    void offer(QMenu* menu, const QString& label, const Order& order);
    void fillDecisions(QMenu* menu);
    void fillAttackDecisions(QMenu* menu);
    void fillDealings(QMenu* menu);

    GameCampaign<Position> game_;
    Position position_;
    CheckedSheet sheet_;
    int force_ = none;
    int planet_ = none;
    QSpinBox* mechs_;
    QSpinBox* bought_;
    QPushButton* buy_;
    QPushButton* decisions_;
};

} // namespace flagplot::league
