#pragma once

#include "model/game/event_writer.h"
#include "model/games/league/orders.h"
#include "model/games/league/rules/fault.h"

namespace flagplot::league {

/// Fills in the latest event, with names as they are now.
class Entry : public EventWriter<Entry> {
public:
    Entry(Event* event, const Position& position) : EventWriter(event), position_(position) {}

    /// `team` and `seat`.
    Entry& team(int seat);
    Entry& other(int seat);
    Entry& teams(const char* key, TeamSet teams);
    /// `planet` and `hex`; `target` and `to`.
    Entry& planet(int index);
    Entry& target(int index);
    /// `force`, with its team, its planet, and its mechs as `n`.
    Entry& force(int index);
    Entry& refused(const Order& order, const Verdict& verdict);

private:
    const Position& position_;
};

class EventLog {
public:
    EventLog(const Position& position, bool kept) : position_(position), kept_(kept) {}

    Entry tell(const char* code, const char* ruling = "") {
        return {kept_ ? &events.emplace_back(Event{.code = code, .ruling = ruling}) : nullptr, position_};
    }
    [[nodiscard]] bool isKept() const { return kept_; }

    Events events;

private:
    const Position& position_;
    bool kept_;
};

} // namespace flagplot::league
