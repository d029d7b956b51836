#pragma once

#include "model/game/position_state.h"
#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

const Game& game();
StatePtr stateOf(Position position);

} // namespace flagplot::cq
