#pragma once

#include "model/game/game.h"
#include "model/games/card_fleets/orders.h"

namespace flagplot::cf {

struct CheckedSheet {
    /// With the legal orders taken.
    std::shared_ptr<Plan> plan;
    SheetCheck check;
};

/// A sheet with an order that is illegal or cannot be read is refused whole. A later message adds to the earlier ones,
/// and replaces their order to the same ship, or their play on the same hex.
CheckedSheet checkSheet(const Position& position, int seat, const QList<Message>& messages,
                        const ReadingHints& hints = {});

/// D5: the enemy on that hex, after the attacks that the plan has made on it.
Assault assaultOn(const Plan& plan, Hex hex);

} // namespace flagplot::cf
