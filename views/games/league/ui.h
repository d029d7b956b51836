#pragma once

#include "views/game/game_ui.h"

namespace flagplot::league {

const GameUi& gameUi();
QList<cli::Command> commands();

} // namespace flagplot::league
