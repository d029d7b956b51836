#pragma once

#include "views/game/game_ui.h"

namespace flagplot::league {

std::unique_ptr<CampaignDraft> newSetUp();

} // namespace flagplot::league
