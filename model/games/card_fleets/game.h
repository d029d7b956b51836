#pragma once

#include "model/game/position_state.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

const Game& game();
StatePtr stateOf(Position position);

} // namespace flagplot::cf
