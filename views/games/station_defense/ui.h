#pragma once

#include "views/game/game_ui.h"

namespace flagplot::sd {

const GameUi& gameUi();
QList<cli::Command> commands();

} // namespace flagplot::sd
