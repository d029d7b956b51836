#pragma once

#include "model/core/hex.h"
#include "model/game/event.h"

#include <span>

namespace flagplot {

/// Fills in an event. A game's `Entry` adds the names from its position, so that the event can be worded without one.
/// With no event it does nothing, and being inline it then costs next to nothing.
template <class Entry>
class EventWriter {
public:
    template <class Value>
    Entry& with(const char* key, const Value& value) {
        if (event_ != nullptr)
            event_->arguments.insert(QLatin1String(key), value);
        return self();
    }

    Entry& at(const char* key, Hex hex) { return event_ != nullptr ? with(key, toText(hex)) : self(); }

    Entry& rolled(const RollLabel& label, std::span<const int> faces) {
        if (event_ != nullptr) {
            event_->label = label;
            event_->faces = {faces.begin(), faces.end()};
        }
        return self();
    }

    Entry& onlyFor(int seat) {
        if (event_ != nullptr)
            event_->audience = Audience::of(seat);
        return self();
    }

private:
    friend Entry;

    explicit EventWriter(Event* event) : event_(event) {}
    Entry& self() { return static_cast<Entry&>(*this); }

    Event* event_;
};

} // namespace flagplot
