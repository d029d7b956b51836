#pragma once

#include "views/game/game_ui.h"

namespace flagplot::cf {

const GameUi& gameUi();
QList<cli::Command> commands();

} // namespace flagplot::cf
