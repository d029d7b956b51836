#pragma once

#include "model/game/player_guide.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

PlayerGuide playerGuideOf(const Position& position, int player);

} // namespace flagplot::cf
