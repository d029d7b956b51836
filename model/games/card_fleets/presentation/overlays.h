#pragma once

#include "model/game/game.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

QList<OverlayKind> overlayKinds();
Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last);

} // namespace flagplot::cf
