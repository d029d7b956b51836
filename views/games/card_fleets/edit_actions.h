#pragma once

#include "views/game/game_ui.h"

namespace flagplot::cf {

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent);

} // namespace flagplot::cf
