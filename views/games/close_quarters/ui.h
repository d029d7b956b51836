#pragma once

#include "views/game/game_ui.h"

namespace flagplot::cq {

const GameUi& gameUi();
QList<cli::Command> commands();

} // namespace flagplot::cq
