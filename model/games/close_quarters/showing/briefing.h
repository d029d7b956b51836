#pragma once

#include "model/core/briefing.h"
#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

/// It tells all that is in the position, so give it only what the player may know.
Briefing briefingOf(const Position& position, int player);

} // namespace flagplot::cq
