#pragma once

#include "model/game/player_guide.h"
#include "model/games/station_defense/position.h"

namespace flagplot::sd {

PlayerGuide playerGuideOf(const Position& position, int seat);

} // namespace flagplot::sd
