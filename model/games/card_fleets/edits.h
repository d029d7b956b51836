#pragma once

#include "model/game/game.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

/// The GM's change as a step, with events that say what differs, unless it breaks the position.
Result<Edit> editBetween(const Position& before, const Position& after);
/// The position with another set of cards. A card that is in a deck or on the board has to stay.
Result<Position> withCards(const Position& position, const Cards& cards);
/// The map and the territories alone: what "Save Map" keeps.
Position mapOnly(const Position& position);

} // namespace flagplot::cf
