#pragma once

#include "model/game/game.h"
#include "model/games/league/orders.h"

namespace flagplot::league {

struct CheckedSheet {
    Orders orders;
    SheetCheck check;
    /// With this team's jumps made and its mechs bought.
    Position after;
};

/// Reads a sheet and its amendments, and holds them against the position.
CheckedSheet checkSheet(const Position& position, int seat, const QList<Message>& messages,
                        const ReadingHints& hints = {});

} // namespace flagplot::league
