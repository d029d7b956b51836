#pragma once

#include "model/game/game.h"
#include "model/games/close_quarters/referee/referee.h"

namespace flagplot::cq {

struct CheckedSheet {
    Orders orders;
    Plan plan;
    SheetCheck check;
};

/// Reads a sheet, and has the referee try it on the board as it stands.
CheckedSheet checkSheet(const Position& whole, int player, const QList<Message>& messages,
                        const ReadingHints& hints = {});

} // namespace flagplot::cq
