#pragma once

#include "views/publish/pages.h"

namespace flagplot {

/// A player's units, lists, order form and rules: all that their briefing holds, and only that.
void printFleetSheet(Pages& pages, const PlayerView& own);

} // namespace flagplot
