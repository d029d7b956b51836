#pragma once

#include "model/games/close_quarters/rules/shooting.h"

/// The legal orders that the wizard and the players' pages offer. Each is put to the referee's own judges.
namespace flagplot::cq {

struct Shot {
    Order order;
    /// None for a mine.
    int target = none;
    int dice = 0;
};

/// A Shoot order that names its target, and its player too if another there has the same name.
Order aimedAt(const Board& board, const Unit& unit, int target);
QList<Shot> legalShots(const Board& board, const Unit& unit);
Orders legalRuthless(const Board& board, const Unit& unit);
QList<int> legalUpgrades(const Position& position, const Unit& unit);
/// Pays what it can of `credits` into a new build, or into the one on that hex.
Order buildOrder(const Position& position, int player, int type, Hex hex, int credits);

} // namespace flagplot::cq
