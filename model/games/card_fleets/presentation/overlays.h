#pragma once

#include "model/game/game.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

QList<OverlayKind> overlayKinds();
Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last);

/// Where the ship can go, and its chance against each enemy that it can reach.
Overlay reachOverlay(const Position& position, const Ship& ship);
/// The hexes on which the ship could be attacked, each with the best chance of any one enemy that reaches it.
Overlay threatOverlay(const Position& position, const Ship& ship);
/// The distance, and the odds if enemies stand on the two hexes.
Overlay rulerOverlay(const Position& position, Hex from, Hex to);

} // namespace flagplot::cf
