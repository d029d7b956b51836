#pragma once

#include "model/games/league/events.h"

/// What one team's sheet does before any contest. No other team's sheet can change that, so the check of a sheet and
/// the referee run the same code.
namespace flagplot::league {

int attackCost(const Position& position, int from, int to, int mechs);
/// The order that takes a force to a planet: a jump to a friendly one, and otherwise an attack.
Order moveTo(const Position& position, const Force& force, int planet);
/// For a jump or an attack.
Verdict judgeMove(const Position& position, const Force& force, const Order& order);
/// What can be said of a decision before its contest.
Verdict judgeInAdvance(const Position& position, int team, const Order& decision);

/// G2: splits and mergers; then moves and purchases, paid for as they are written; then the new mechs arrive.
/// Alliances and decisions are only judged. Gives a verdict for each order.
/// L4: it adds a move to `orders` for each force that is bound for another target and has no order that stands.
QList<Verdict> carryOut(Position& position, int team, Orders& orders, Events* events);

} // namespace flagplot::league
