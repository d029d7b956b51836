#pragma once

#include "model/game/event_writer.h"
#include "model/games/station_defense/position.h"

namespace flagplot::sd {

// clang-format off
enum class Code : quint8 {
    Move, Placed, Corner, Entered, Stepped, AnarchyPasses, ModuleDestroyed, KillPaid, Accelerates, Throws, Pace,
    ThrowFailed, FleetPortal, PortalFailed, TypeRoll, ToAct, Skipped, CoalitionPasses, Fires, FiresAround, Detonates,
    Missed, ShipsDestroyed, Shifted, ModulePortal, Swaps, Sends, ModuleLost, StationFallen, CoalitionResigns,
    FleetBroken, SiegeLifted, AnarchyResigns, Drawn,
    EditSetting, EditRuleOn, EditRuleOff, EditType, EditBoard, EditShipsAdded, EditShipsRemoved, EditModuleAdded,
    EditModuleRemoved, EditReserve, EditCorner, EditQuiet, EditMover, EditDie, EditPlayer, EditReopened, Count
};
// clang-format on

std::span<const EventKind> eventKinds();
inline const EventKind& kindOf(Code code) {
    return eventKinds()[static_cast<size_t>(code)];
}

/// Counters are all alike, and have no ids: each is known by its cell.
class EventWriter : public BasicEventWriter<EventWriter> {
public:
    EventWriter(Events* events, Code code) : BasicEventWriter(events, code) {}

    EventWriter& cells(const char* key, const Cells& cells);
    EventWriter& counter(Change::Kind change, int seat, Hex cell, Hex to = {}) {
        return does({.kind = change, .seat = seat, .hex = cell, .to = to});
    }
    /// The Anarchy's ships that it destroys.
    EventWriter& lost(const Cells& ships);
};

} // namespace flagplot::sd
