#pragma once

#include "views/game/game_ui.h"

namespace flagplot::league {

const GameUi& gameUi();
QList<cli::Command> commands();
std::unique_ptr<CampaignDraft> newDraft();
QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent);

} // namespace flagplot::league
