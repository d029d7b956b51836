#pragma once

#include "model/game/position_state.h"
#include "model/games/league/position.h"

namespace flagplot::league {

const Game& game();
StatePtr stateOf(Position position);

} // namespace flagplot::league
