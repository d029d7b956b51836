#include "model/games/league/referee/turn.h"

/// Who fights whom at one planet: L1 to L7.
namespace flagplot::league {
namespace {

using Duty = Mission::Duty;

Claim claimOf(const Position& position, int planet, int team) {
    Claim claim{team};
    for (const Force& force : position.forces)
        if (force.team == team && force.attacks(planet)) {
            claim.size += force.mechs;
            claim.waited = claim.waited || force.mission.waited;
        }
    return claim;
}

/// L1
Claim withStrike(Turn& turn, const Contest& contest, Claim claim) {
    if (const std::optional<Order> strike = turn.decide(contest, claim.seat, Kind::Strike))
        std::tie(claim.members, claim.winner) = std::pair{seatsIn(strike->members), strike->team};
    return claim;
}

/// L1. A guest's sheet stays secret unless an attacker names it, and guests alone are no strike.
void inviteGuests(Turn& turn, Contest& contest, TeamSet attackers) {
    TeamSet named;
    for (const Claim& claim : std::as_const(contest.claims))
        named |= setOf(claim.members);
    for (const int guest : seatsIn(named & contest.guests))
        if (const Claim claim = withStrike(turn, contest, {guest}); (setOf(claim.members) & attackers).any())
            contest.claims << claim;
}

/// L7. Before any contest the force is back in time to defend; after that it is `Recalled`, and misses them all.
void voidAttacksOnComrades(Turn& turn, Contest& contest, Duty duty) {
    const TeamSet comrades = contest.owner == none ? TeamSet() : turn.bonds.of(contest.owner);
    for (int index = 0; comrades.any() && index < turn.position.forces.size(); ++index) {
        Force& force = turn.position.forces[index];
        if (!force.attacks(contest.planet) || !comrades[force.team])
            continue;
        Mission& mission = force.mission;
        turn.tell(Code::AttackVoid)
            .force(index)
            .other(contest.owner)
            .with("cost", mission.paid)
            .target(mission.from)
            .moves(turn.position.planets.at(mission.from).hex);
        turn.position.pay(force.team, mission.paid);
        std::tie(force.planet, force.inOrbit, mission.duty) = std::tuple{mission.from, mission.fromOrbit, duty};
    }
    for (const Claim& claim : std::as_const(contest.claims))
        if (contest.guests[claim.seat] && comrades[claim.seat])
            turn.tell(Code::GuestBarred).team(claim.seat).planet(contest.planet).other(contest.owner);
    contest.claims.removeIf([&](const Claim& claim) { return comrades[claim.seat]; });
    if (std::ranges::all_of(contest.claims, [&](const Claim& claim) { return contest.guests[claim.seat]; }))
        contest.claims.clear();
}

class Settlement {
public:
    Settlement(Turn& turn, Contest& contest)
        : turn_(turn), position_(turn.position), contest_(contest), planet_(contest.planet), owner_(contest.owner),
          onPlanet_(position_.guestsOn(planet_)),
          present_(onPlanet_ | position_.attackersOf(planet_) | setOf({owner_})) {}

    void settle() {
        contest_.deferred = std::ranges::any_of(seatsIn(present_), [&](int team) {
            return (turn_.doubts.of(team) & ~turn_.bonds.of(team) & present_).any();
        });
        if (contest_.deferred || !takeSides()) {
            turn_.doubts.bind(present_);
            return;
        }
        if (contest_.winner == none)
            return;
        turn_.bonds.bind(contest_.attackers);
        acceptances();
        permissions();
        turn_.bonds.bind(contest_.defenders);
        turn_.doubts.bind(contest_.defenders | volunteers_);
        if (!turn_.isOpen(planet_))
            fight(turn_, contest_);
    }

private:
    EventWriter tell(Code code) { return turn_.tell(code).planet(planet_); }

    /// False if it stops short.
    bool takeSides() {
        turn_.begin(Code::PhaseContest, planet_);
        voidAttacksOnComrades(turn_, contest_, Duty::Recalled);
        if (contest_.claims.isEmpty())
            return true;
        tellForces();
        rightOfWay();
        if (turn_.isOpen(planet_))
            return false;
        const TeamSet undecided = fallbacks();
        if (contest_.winner != none)
            declarations(undecided);
        return !turn_.isOpen(planet_);
    }

    void tellForces() {
        if (owner_ != none) {
            contest_.defenders.set(owner_);
            tell(Code::HeldBy).team(owner_).with("n", mechsOnPlanet(owner_));
        }
        for (const int team : seatsIn(onPlanet_))
            tell(Code::Guest).team(team).with("n", mechsOnPlanet(team));
        // A guest's mechs are counted only now, since some may have been turned back to it (L7).
        for (Claim& claim : contest_.claims) {
            if (contest_.guests[claim.seat])
                claim.size = mechsOnPlanet(claim.seat);
            else
                tell(claim.waited ? Code::ClaimWaited : Code::Claim).team(claim.seat).with("n", claim.size);
        }
    }

    [[nodiscard]] int mechsOnPlanet(int team) const {
        int mechs = 0;
        for (const Force& force : std::as_const(position_.forces))
            mechs += force.team == team && force.standsOn(planet_) ? force.mechs : 0;
        return mechs;
    }

    /// L1
    void tellStrikes(const RightOfWay& way) {
        for (const Disagreement& it : way.disagreements) {
            const Claim& claim = *std::ranges::find(std::as_const(contest_.claims), it.seat, &Claim::seat);
            const Code code = it.absent.isEmpty() ? Code::Disagreed : Code::Absent;
            tell(contest_.guests[it.seat] ? Code::GuestDisagreed : code)
                .team(it.seat)
                .teams("teams", setOf(claim.members))
                .other(claim.winner)
                .teams("others", setOf(it.absent.isEmpty() ? it.dissenters : it.absent));
        }
        for (const Contender& force : way.forces)
            if (force.members.size() > 1)
                tell(Code::Strike).teams("teams", setOf(force.members)).team(force.winner).with("n", force.size);
    }

    /// L2 and L3
    void rightOfWay() {
        SameFaceDice noDice(1);
        const RightOfWay formed = settleRightOfWay(contest_.claims, noDice, {});
        tellStrikes(formed);
        for (const Contender& force : formed.forces) {
            const auto claim = std::ranges::find(contest_.claims, force.winner, &Claim::seat);
            if (force.members.size() == 1 && contest_.guests[force.winner])
                contest_.claims.erase(claim);
            else if (const std::optional<Order> waiver = turn_.decide(contest_, force.winner, Kind::Waive))
                claim->waives = waiver->stance == Stance::Yes;
        }
        if (turn_.isOpen(planet_))
            return;
        const RollLabel label{QStringLiteral("right-of-way"), {}, toText(position_.planets.at(planet_).hex)};
        const RightOfWay way = settleRightOfWay(contest_.claims, turn_.dice, label);
        for (const int force : way.waived)
            tell(Code::Waives).team(way.forces[force].winner);
        TeamSet tied;
        for (const int force : way.tied)
            tied.set(way.forces[force].winner);
        if (tied.any())
            tell(Code::Tie).teams("teams", tied).rolled(label, {way.faces.begin(), way.faces.end()});
        turn_.halted = way.faces.contains(unknownFace);
        if (way.holder == none)
            tell(Code::NoAttack);
        if (turn_.halted || way.holder == none)
            return;
        constexpr std::array grounds{Code::WayUnopposed, Code::WayLargest, Code::WayWaited, Code::WayDie};
        const Contender& holder = way.forces[way.holder];
        contest_.winner = holder.winner;
        contest_.attackers = contest_.holders = setOf(holder.members);
        tell(grounds.at(static_cast<size_t>(way.ground))).teams("teams", contest_.attackers).with("n", holder.size);
    }

    /// L4. Gives the teams that have yet to choose.
    TeamSet fallbacks() {
        TeamSet undecided;
        for (const Claim& claim : std::as_const(contest_.claims)) {
            if (contest_.attackers[claim.seat] || contest_.guests[claim.seat])
                continue;
            const std::optional<Order> fallback = turn_.decide(contest_, claim.seat, Kind::Fallback);
            if (!fallback) {
                undecided.set(claim.seat);
            } else if (fallback->stance == Stance::CoDefend && contest_.winner != none && owner_ != none) {
                volunteers_.set(claim.seat);
                tell(Code::OffersDefence).team(claim.seat);
            } else {
                stayInOrbit(claim.seat, *fallback);
            }
        }
        return undecided;
    }

    void stayInOrbit(int team, const Order& fallback) {
        const bool leaving = fallback.stance == Stance::JumpOn;
        const int target = leaving ? fallback.target : none;
        tell(leaving ? Code::JumpsOn : fallback.stance == Stance::Wait ? Code::Waits : Code::NoDefence).team(team);
        if (target != none)
            tell(Code::BoundFor).team(team).with("target", position_.planets.at(target).name).onlyFor(team);
        for (Force& force : position_.forces)
            if (force.team == team && force.attacks(planet_))
                std::tie(force.leaving, force.boundFor, force.mission.duty) = std::tuple{leaving, target, Duty::None};
    }

    /// L5. A team that attacks, or offers to co-defend, has chosen its side.
    void declarations(TeamSet undecided) {
        const TeamSet chosen = contest_.attackers | volunteers_;
        for (const int team : seatsIn((onPlanet_ | contest_.defenders) & ~chosen & ~undecided)) {
            const std::optional<Order> declaration = turn_.decide(contest_, team, Kind::Declare);
            if (!declaration || team == owner_)
                continue;
            if (declaration->stance == Stance::Attacker) {
                contest_.attackers.set(team);
                tell(Code::ForAttacker).team(team).other(contest_.winner);
            } else if (declaration->stance == Stance::Defender && owner_ != none) {
                volunteers_.set(team);
                tell(Code::ForDefender).team(team);
            } else {
                contest_.neutrals.set(team);
                tell(Code::Neutral).team(team);
            }
        }
    }

    /// L4, L5 and L7
    void acceptances() {
        for (const int team : seatsIn(volunteers_)) {
            const TeamSet comrades = turn_.bonds.of(team) & contest_.attackers;
            const auto acceptance = comrades.any() ? std::nullopt : turn_.decide(contest_, owner_, Kind::Accept, team);
            const char* ruling = onPlanet_[team] ? "L5" : "L4";
            if (comrades.any())
                tell(Code::Barred).team(team).teams("teams", comrades);
            else if (!acceptance)
                continue;
            if (acceptance && acceptance->stance == Stance::Yes) {
                contest_.defenders.set(team);
                tell(Code::Accepted).citing(ruling).team(owner_).other(team);
                continue;
            }
            if (acceptance)
                tell(Code::NotAccepted).citing(ruling).team(owner_).other(team);
            tell(onPlanet_[team] ? Code::Neutral : Code::Waits).team(team);
            contest_.neutrals[team] = onPlanet_[team];
            volunteers_.reset(team);
        }
    }

    /// L6
    void permissions() {
        for (const int guest : seatsIn(contest_.neutrals)) {
            TeamSet against;
            bool open = false;
            for (const int host : seatsIn(setOf({contest_.winner, owner_}))) {
                const std::optional<Order> permission = turn_.decide(contest_, host, Kind::Permit, guest);
                against[host] = permission && permission->stance == Stance::No;
                open = open || !permission;
            }
            if (against.none()) {
                if (!open)
                    tell(Code::Stays).team(guest);
                continue;
            }
            turn_.forgo(planet_, guest);
            tell(Code::Expelled).team(guest).teams("teams", against);
            for (Force& force : position_.forces)
                if (force.team == guest && force.standsOn(planet_))
                    force.mission.duty = Duty::Fleeing;
        }
    }

    Turn& turn_;
    Position& position_;
    Contest& contest_;
    int planet_;
    int owner_;
    TeamSet onPlanet_;
    TeamSet present_;
    /// Those who would defend, if the owner accepts.
    TeamSet volunteers_;
};

} // namespace

void formStrikes(Turn& turn) {
    const Position& position = turn.position;
    for (int planet = 0; planet < position.planets.size(); ++planet) {
        const TeamSet teams = position.attackersOf(planet);
        if (teams.none())
            continue;
        Contest& contest = turn.contests.emplace_back(Contest{
            .planet = planet, .owner = position.planets[planet].owner, .guests = position.guestsOn(planet) & ~teams});
        for (const int team : seatsIn(teams))
            contest.claims << withStrike(turn, contest, claimOf(position, planet, team));
        inviteGuests(turn, contest, teams);
        if (SameFaceDice noDice(1); contest.claims.size() > 1)
            for (const Contender& force : settleRightOfWay(contest.claims, noDice, {}).forces)
                turn.bonds.bind(setOf(force.members));
    }
    for (Contest& contest : turn.contests)
        voidAttacksOnComrades(turn, contest, Duty::None);
}

void settle(Turn& turn, Contest& contest) {
    if (!contest.claims.isEmpty())
        Settlement(turn, contest).settle();
}

} // namespace flagplot::league
