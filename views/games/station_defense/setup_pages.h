#pragma once

#include "views/game/game_ui.h"

namespace flagplot::sd {

std::unique_ptr<CampaignDraft> makeDraft();

} // namespace flagplot::sd
