#pragma once

#include "model/game/game.h"
#include "model/games/station_defense/position.h"

namespace flagplot::sd {

/// The GM's last word: `after` in place of `before`, if it is a sound position, with an event for each difference.
/// A die or a quick throw that no piece is left to use lapses.
Result<Edit> editBetween(const Position& before, const Position& after);
/// The reserve that a new game on the same board would start with.
int wholeFleet(const Field& field);

} // namespace flagplot::sd
