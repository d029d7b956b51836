#pragma once

#include "model/games/league/orders.h"
#include "model/reading/statements.h"

namespace flagplot::league {

struct CheckedSheet {
    Orders orders;
    SheetCheck check;
    /// With this team's jumps made and its mechs bought.
    Position after;
};

Addressee addresseeOf(const Position& position);
/// Reads a sheet and its amendments, and holds them against the position.
CheckedSheet checkSheet(const Position& position, int seat, const QList<Message>& messages);

} // namespace flagplot::league
