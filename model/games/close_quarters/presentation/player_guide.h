#pragma once

#include "model/game/player_guide.h"
#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

/// It tells all that is in the position, so give it only what the player may know.
PlayerGuide playerGuideOf(const Position& position, int player);

} // namespace flagplot::cq
