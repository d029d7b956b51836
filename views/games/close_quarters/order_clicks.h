#pragma once

#include "model/game/picture.h"
#include "model/games/close_quarters/orders.h"

namespace flagplot::cq {

/// What a click on the map gives as an order.
enum class ClickMode : quint8 { ShootOrJump, Shoot, Jump, Retreat, Ruthless, Build, Deploy };

/// Turns clicks into orders, on the board that the sheet so far would leave.
struct OrderClicks {
    Position board;
    int player = 0;
    ClickMode mode = ClickMode::ShootOrJump;
    /// The selected unit, the class to build, and the squadron chosen to pay for Ruthless Strategists.
    int unit = none;
    int buildType = none;
    Hex victim;
    /// The hex under the pointer, and the one that the selected unit is ordered to shoot.
    Hex pointedAt;
    Hex aimedHex;

    /// The hexes on which a click gives a legal order.
    [[nodiscard]] Overlay choices() const;
    /// The order that a click means, legal or not; `target` is the unit clicked, if any.
    [[nodiscard]] std::optional<Order> orderAt(Hex hex, int target) const;
    [[nodiscard]] QString hint() const;
    /// Of the shot pointed at, else the one ordered, else the most promising. They rest on what the player knows.
    [[nodiscard]] QString odds() const;
};

} // namespace flagplot::cq
