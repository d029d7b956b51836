#pragma once

#include "model/game/game.h"
#include "model/game/picture.h"
#include "model/games/station_defense/orders.h"

namespace flagplot::sd {

/// By any shot of these modules.
Cells cellsWithinReach(const Position& position, const Cells& modules);
QList<Highlight> lit(const Cells& cells, Highlight::Tone tone, const QString& label = {});
/// What a move would do, as far as it is legal, if its roll is passed.
Overlay marksOf(const Position& position, const Move& move);
/// The cells that a shot or a detonation would hit, and the ships on them.
Overlay hitsOf(const Rules& rules, const Field& field, const Act& act);
/// All that the module on a cell can hit; elsewhere, the group of the ship there.
Overlay reachOverlay(const Position& position, Hex cell);
/// For each cell, how many faces of the die would let the Coalition hit it.
Overlay dangerOverlay(const Position& position);
/// The types that would hit one cell from another.
Overlay rulerOverlay(const Position& position, Hex from, Hex to);
QList<OverlayKind> overlayKinds();
Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last);

} // namespace flagplot::sd
