#pragma once

#include "model/game/game.h"
#include "model/games/league/position.h"

namespace flagplot::league {

/// The GM's last word: `after` in place of `before`, if it is a sound position, with an event for each difference.
Result<Edit> editBetween(const Position& before, const Position& after);
void dropTeam(Position& position, int seat);
/// The owner's mechs on a planet become one force of that many.
void setGarrison(Position& position, int planet, int mechs);

} // namespace flagplot::league
