#pragma once

#include "model/game/event_writer.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

/// An event being filled in, until the next is begun. It takes names from the position as it is now.
class Entry : public EventWriter<Entry> {
public:
    Entry(Event* event, const Position& position) : EventWriter(event), position_(position) {}

    /// `unit`, `player`, `seat` and `hex`.
    Entry& ship(const Ship& ship);
    /// `other`, `other_player` and `to`.
    Entry& other(const Ship& ship);
    Entry& player(int seat);

private:
    const Position& position_;
};

/// One side of a duel, as a report calls it.
struct DuelSide {
    QString name;
    Duellist figures;
    Hex hex;
};

/// A strike or a regeneration.
Event eventOf(const DuelRoll& roll, const std::array<DuelSide, 2>& sides);

} // namespace flagplot::cf
