#pragma once

#include "views/command_line/call.h"
#include "views/games/card_fleets/ui.h"
#include "views/games/close_quarters/ui.h"
#include "views/games/league/ui.h"
#include "views/games/station_defense/ui.h"

/// The one list of what the games add to the two programs. It is inline, so that neither links the other's part.
namespace flagplot {

inline QList<const GameUi*> gameUis() {
    return {&cq::gameUi(), &cf::gameUi(), &league::gameUi(), &sd::gameUi()};
}

inline QList<cli::Command> gameCommands() {
    return cq::commands() + cf::commands() + league::commands() + sd::commands();
}

} // namespace flagplot
