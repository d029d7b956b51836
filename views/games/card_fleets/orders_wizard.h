#pragma once

#include "model/games/card_fleets/position.h"
#include "model/games/card_fleets/reading/sheet_check.h"
#include "views/dialogs/orders_dialog.h"
#include "views/game/game_campaign.h"

namespace flagplot::cf {

/// The mover's orders. Choose a card and click a home hex; click a ship, and then where it goes or whom it attacks.
class OrdersWizard final : public OrdersDialog {
    Q_OBJECT

public:
    OrdersWizard(GameCampaign<Position> campaign, const Delivery& received, QWidget* parent);

protected:
    void showSheet() override;
    void click(Hex hex, const QString& tokenId) override;

private:
    /// Without the selected ship's move.
    [[nodiscard]] std::unique_ptr<Plan> planWithoutMove() const;
    [[nodiscard]] QStringList ordersWithoutMove() const;
    [[nodiscard]] QStringList ordersWithoutPlay() const;
    void give(const Order& order, const Plan& plan, QStringList orders);
    void takeBack();
    void offerCards();
    [[nodiscard]] int chosenCard() const;
    [[nodiscard]] Overlay choices() const;

    const Position position_;
    CheckedSheet sheet_;
    /// Among the ships of the sheet's plan.
    int selected_ = none;
    QComboBox* card_;
    QPushButton* takeBack_;
};

} // namespace flagplot::cf
