#pragma once

#include "model/core/game.h"
#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

const Game& game();
StatePtr stateOf(Position position);
/// Null for a position of another game.
const Position* positionOf(const StatePtr& state);

} // namespace flagplot::cq
