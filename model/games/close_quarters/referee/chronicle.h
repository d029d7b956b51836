#pragma once

#include "model/core/event.h"
#include "model/games/close_quarters/position.h"
#include "model/mechanics/dice_pool.h"

namespace flagplot::cq {

/// An event being filled in. It takes names from the position as it is now, so that it can be worded without one.
/// It joins the chronicle when the statement that made it ends.
class Entry {
public:
    Entry(Events& events, const Position& position, const char* code, const char* ruling);
    Q_DISABLE_COPY_MOVE(Entry)
    ~Entry();

    /// Who acts: `unit`, `player`, `seat` and `hex`.
    Entry& unit(int index);
    /// To whom: `other`, `other_player`, `other_seat` and `to`.
    Entry& other(int index);
    Entry& player(int seat);
    Entry& otherPlayer(int seat);
    Entry& with(const char* key, const QJsonValue& value);
    Entry& at(const char* key, Hex hex);
    Entry& rolled(const DicePool& pool);
    Entry& onlyFor(int seat);

private:
    Events& events_;
    const Position& position_;
    Event event_;
};

/// What has happened so far in a turn.
class Chronicle {
public:
    explicit Chronicle(const Position& position) : position_(position) {}

    Entry tell(const char* code, const char* ruling) { return {events_, position_, code, ruling}; }
    Events take() { return std::exchange(events_, {}); }

private:
    const Position& position_;
    Events events_;
};

} // namespace flagplot::cq
