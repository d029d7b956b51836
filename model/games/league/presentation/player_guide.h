#pragma once

#include "model/game/player_guide.h"
#include "model/games/league/position.h"

namespace flagplot::league {

PlayerGuide playerGuideOf(const Position& position, int seat);
/// One of each kind of order.
QStringList orderExamples();

} // namespace flagplot::league
