#pragma once

#include "model/game/event_writer.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

// clang-format off
enum class Code : quint8 {
    Phase, Produced, Played, Moved, TargetGone, Blocked, Attacks, StillDamaged, Strike, Regeneration, Destroyed,
    TakesHex, CannotHit, CalledOff, Repaired, StaysDamaged, Eliminated, Next, WinsAlone, WinsOnStrength, SharesWin,
    EditAdded, EditRemoved, EditShip, EditReplaced, EditDropped, EditJoined, EditHandicap, EditPoints, EditScore,
    EditDeckList, EditDeck, EditSeat, EditMover, EditMap, EditMapSize, EditCard, EditCardRenamed, EditCardRemoved,
    EditSettings, EditReopened, Count
};
// clang-format on

std::span<const EventKind> eventKinds();
inline const EventKind& kindOf(Code code) {
    return eventKinds()[static_cast<size_t>(code)];
}

using EventWriter = UnitEventWriter<Code, Position, Ship>;

/// One side of a duel, as a report calls it. A duel outside a campaign has no ships.
struct DuelSide {
    QString name;
    Duellist figures;
    Ship ship;
};

/// A strike or a regeneration.
Event eventOf(const DuelRoll& roll, const std::array<DuelSide, 2>& sides);

} // namespace flagplot::cf
