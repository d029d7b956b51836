#pragma once

#include "views/panels/game_ui.h"

namespace flagplot::cq {

const GameUi& gameUi();

} // namespace flagplot::cq
