#pragma once

#include "model/game/report.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

QList<Seat> seatsOf(const Position& position);
Token tokenOf(const Position& position, const Ship& ship);
Picture pictureOf(const Position& position);
QList<Table> tablesOf(const Position& position);
/// Every card with its figures, cost and specials. With `effects`, specials are spelled out.
Table cardTable(const Cards& cards, bool effects);

/// Where the ship can go, and its chance against each enemy that it can reach.
Overlay reachOverlay(const Position& position, const Ship& ship);
/// The hexes on which the ship could be attacked, each with the best chance of any one enemy that reaches it.
Overlay threatOverlay(const Position& position, const Ship& ship);
/// The distance, and the odds if enemies stand on the two hexes.
Overlay rulerOverlay(const Position& position, Hex from, Hex to);

} // namespace flagplot::cf
