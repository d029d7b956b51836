#pragma once

#include "model/games/station_defense/orders.h"
#include "model/games/station_defense/rules/modules.h"

#include <vector>

namespace flagplot {
class SeededRandom;
}

/// What the computer's players make of a position.
namespace flagplot::sd {

/// Nowhere, if there is none.
Hex oneOf(const Cells& cells, SeededRandom& random);
/// Up to `count` of the cells `among`, those with the fewest steps to a goal. The ships in `bridges` are crossed free.
Cells nearest(const Rules& rules, const Cells& among, const Cells& goals, const Cells& bridges, int count,
              SeededRandom& random);

/// How good it is for the Anarchy, in ships: those that it has, less the work that is left.
double worthOf(const Rules& rules, const Field& field);
/// The same, as expected once the die has picked a type and the Coalition has fired the best of these shots.
double worthUnderFire(const Rules& rules, const Field& field, const Shots& shots);

} // namespace flagplot::sd
