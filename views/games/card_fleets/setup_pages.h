#pragma once

#include "views/game/game_ui.h"

namespace flagplot::cf {

/// Map, players, terrain, rules and cards.
std::unique_ptr<CampaignDraft> newDraft();

} // namespace flagplot::cf
