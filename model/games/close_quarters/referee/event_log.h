#pragma once

#include "model/game/event_writer.h"
#include "model/games/close_quarters/position.h"
#include "model/mechanics/dice_pool.h"

#include <map>

namespace flagplot::cq {

/// An event being filled in, until the next is begun. It takes names from the position as it is now.
class Entry : public EventWriter<Entry> {
public:
    Entry(Event* event, const Position& position) : EventWriter(event), position_(position) {}

    /// Who acts: `unit`, `player`, `seat` and `hex`.
    Entry& unit(int index) { return event_ != nullptr ? nameUnit(index) : *this; }
    /// To whom: `other`, `other_player`, `other_seat` and `to`.
    Entry& other(int index) { return event_ != nullptr ? nameOther(index) : *this; }
    Entry& player(int seat) { return with("player", position_.players[seat].name).with("seat", seat); }
    Entry& otherPlayer(int seat) { return with("other_player", position_.players[seat].name).with("other_seat", seat); }
    Entry& players(const char* key, const QList<int>& seats);
    Entry& threw(const DicePool& pool);

private:
    Entry& nameUnit(int index);
    Entry& nameOther(int index);

    const Position& position_;
};

/// What has happened so far in a turn. A turn may be played without one.
struct EventLog {
    Events events;
    /// The board as each phase began.
    std::map<QString, Position> phases;
};

} // namespace flagplot::cq
