#pragma once

#include "model/games/close_quarters/orders.h"
#include "model/games/close_quarters/rules/fault.h"

namespace flagplot::cq {

struct FleetUnit {
    int type = 0;
    int upgrade = none;
    int line = 0;

    friend bool operator==(const FleetUnit&, const FleetUnit&) = default;
};

struct Fleet {
    int faction = none;
    QList<FleetUnit> units;
};

int points(const Fleet& fleet, const Catalogue& catalogue);
/// "298 of 300 points, 3 ships and 3 squadrons"
QString summary(const Fleet& fleet, const Catalogue& catalogue, const Settings& settings);
/// F1: whether a class has the slot for an upgrade.
Verdict judgeSlot(const UnitClass& type, const Upgrade& upgrade);
/// B1, F1 and F3: whether a unit may buy an upgrade with these credits.
Verdict judgeUpgrade(const Position& position, const Unit& unit, int upgrade, int credits);
/// F1: everything that makes a fleet illegal.
Problems judgeFleet(const Fleet& fleet, const Catalogue& catalogue, const Settings& settings);
/// The short name of its class, and a letter where a fleet has several.
QStringList unitNames(const Fleet& fleet, const Catalogue& catalogue);
/// B4: the short name of a class, and the first letter that the player is not using.
QString nextName(const Position& position, int player, int type);

/// The position with this fleet, not yet deployed, in place of all that the player had.
Position withFleet(Position position, int player, const Fleet& fleet);
/// F2 and F3: carries out the orders that come with a fleet list, and says how each fared.
QList<Verdict> applyFleetOrders(Position& position, int player, const Orders& orders);
/// The player's fleet and its set-up, written as a list that reads back the same.
Fleet fleetOf(const Position& position, int player);
Orders setUpOrdersOf(const Position& position, int player);
QString toText(const Fleet& fleet, const Catalogue& catalogue);

} // namespace flagplot::cq
