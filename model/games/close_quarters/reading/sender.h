#pragma once

#include "model/game/game.h"
#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

/// Whether a message is a fleet or orders, and whose.
Guess guessSender(const Position& position, const QString& text);

} // namespace flagplot::cq
