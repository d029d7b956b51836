#pragma once

#include "model/game/game.h"
#include "model/games/league/position.h"

namespace flagplot::league {

QList<OverlayKind> overlayKinds();
Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last);
Overlay rulerOverlay(const Position& position, Hex from, Hex to);

} // namespace flagplot::league
