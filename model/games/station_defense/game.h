#pragma once

#include "model/game/position_state.h"
#include "model/games/station_defense/position.h"

namespace flagplot::sd {

const Game& game();
StatePtr stateOf(Position position);

} // namespace flagplot::sd
