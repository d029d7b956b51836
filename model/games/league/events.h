#pragma once

#include "model/game/event_writer.h"
#include "model/games/league/orders.h"
#include "model/games/league/rules/fault.h"

namespace flagplot::league {

// clang-format off
enum class Code : quint8 {
    PhaseJumps, PhaseContest, PhaseLoneContest, PhaseEscapes, PhaseEnd, Void, Split, Merged, Jumps, Lands, Attacks,
    AttacksFree, Bought, AttackVoid, HeldBy, Guest, Claim, ClaimWaited, Disagreed, Absent, GuestDisagreed, GuestBarred,
    Strike, Waives, Tie, NoAttack, WayUnopposed, WayLargest, WayWaited, WayDie, Waits, NoDefence, OffersDefence,
    JumpsOn, BoundFor, ForAttacker, ForDefender, Neutral, Barred, Accepted, NotAccepted, Stays, Expelled, Undefended,
    Battle, Rolls, Entered, Loses, Destroyed, Holds, Beaten, Takes, Shares, Keeps, Escapes, Stranded, Offers, Allied,
    Breaks, NoAlliance, Income, Out, LastLeft, Won,
    EditSettings, EditMap, EditTeam, EditRenamed, EditPlanet, EditPlanetGone, EditForce, EditForceOrbit, EditForceGone,
    EditReopened, Count
};
// clang-format on

std::span<const EventKind> eventKinds();
inline const EventKind& kindOf(Code code) {
    return eventKinds()[static_cast<size_t>(code)];
}

class EventWriter : public BasicEventWriter<EventWriter> {
public:
    EventWriter(Events* events, const Position& position, Code code)
        : BasicEventWriter(events, code), position_(position) {}

    EventWriter& team(int seat) { return with("team", position_.players[seat].name).with("seat", seat); }
    EventWriter& other(int seat) { return with("other", position_.players[seat].name).with("other_seat", seat); }
    EventWriter& teams(const char* key, TeamSet teams);
    EventWriter& planet(int index) {
        return with("planet", position_.planets[index].name).at("hex", position_.planets[index].hex);
    }
    EventWriter& target(int index) {
        return with("target", position_.planets[index].name).at("to", position_.planets[index].hex);
    }
    /// With its team, its planet, and its mechs as `n`.
    EventWriter& force(int index);
    /// Another force of that team, which has just gained so many mechs.
    EventWriter& otherForce(int index, int gain);
    EventWriter& refused(int team, const Order& order, const Verdict& verdict);

private:
    const Position& position_;
};

} // namespace flagplot::league
