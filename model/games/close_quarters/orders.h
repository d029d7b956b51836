#pragma once

#include "model/core/result.h"
#include "model/games/close_quarters/position.h"

#include <QJsonArray>

namespace flagplot::cq {

enum class OrderKind : quint8 {
    Build,
    Upgrade,
    Shoot,
    Ruthless,
    Jump,
    Retreat,
    NoShoot,
    Hostile,
    Deploy,
    Mine,
    Shift,
    JointStrike,
    Waive
};

/// O2: of two orders for one slot, the later takes the place of the earlier.
using OrderSlot = std::tuple<OrderKind, QString, int, Hex>;

/// One order, as it was meant. Whether it is legal is for the referee to say.
struct Order {
    OrderKind kind = OrderKind::Jump;
    /// The name of the unit that it is given to. Empty for a build, and for an order to the whole fleet.
    QString unit;
    /// The destination, or the hex aimed at.
    Hex hex;
    /// The enemy unit that is aimed at, if one is named; for a build, the name to give it.
    QString name;
    /// The player whom a standing order concerns, or whose unit is aimed at.
    int player = none;
    bool atMine = false;
    /// The class to build, or the upgrade to buy.
    int item = none;
    /// The figure before the stroke in `Build 10/54`; none to pay all that is left.
    int amount = none;
    /// The hex that terrain shifts from, or where Ruthless Strategists finds the friendly squadron.
    Hex from;
    QString friendName;
    /// The other members of a joint strike, and the one who takes its medals.
    PlayerSet partners;
    int winner = none;
    /// Where it was read: which message, and its line.
    int message = 0;
    int line = 0;

    [[nodiscard]] bool isStanding() const { return kind == OrderKind::NoShoot || kind == OrderKind::Hostile; }
    /// It is about the right of way, and names a target but no unit.
    [[nodiscard]] bool isClaim() const { return kind == OrderKind::JointStrike || kind == OrderKind::Waive; }
    /// Other players do not see it.
    [[nodiscard]] bool isSecret() const { return kind == OrderKind::Retreat || isStanding(); }
    [[nodiscard]] OrderSlot slot() const;
    /// The same order, wherever it was read.
    friend bool operator==(const Order& a, const Order& b);
};

using Orders = QList<Order>;

/// One sentence, such as `ArqLC: Shoot B11.`
QString toText(const Order& order, const Position& position);
/// A whole sheet, one order to a line.
QString toText(const Orders& orders, const Position& position);

QJsonObject toJson(const Order& order, const Position& position);
Result<Orders> readOrders(const QJsonArray& json, const Position& position);

} // namespace flagplot::cq
