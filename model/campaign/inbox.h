#pragma once

#include "model/game/game.h"

namespace flagplot {

class Campaign;

/// Whose a message is, and what. A handle or a name in its first lines or its file name settles what the game cannot.
Guess identify(const Campaign& campaign, const Message& message);

} // namespace flagplot
