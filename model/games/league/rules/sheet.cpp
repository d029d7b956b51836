#include "model/games/league/rules/sheet.h"

#include "model/core/text.h"

namespace flagplot::league {
namespace {

using flagplot::toText;

Verdict judgeRange(const Position& position, int from, int to) {
    if (const int hexes = position.distance(from, to); hexes > position.settings.range)
        return {Fault::OutOfRange, toText(hexes), toText(position.settings.range)};
    return {};
}

Verdict judgePrice(const Position& position, int team, int price) {
    if (const int treasury = position.players[team].treasury; price > treasury)
        return {Fault::CannotPay, toText(price), toText(treasury)};
    return {};
}

Verdict judgeOtherTeam(const Position& position, int team, int other) {
    if (other == team || (other != none && position.players[other].eliminated))
        return {Fault::NotAnotherTeam, position.players[other].name};
    return {};
}

class SheetRunner {
public:
    SheetRunner(Position& position, int team, Orders& orders, Events* events)
        : position_(position), team_(team), orders_(orders), events_(events), verdicts_(orders.size()) {}

    QList<Verdict> run() {
        const qsizetype forces = position_.forces.size();
        for (const Pass pass : {Pass::Regroup, Pass::Pay})
            obeyAll(pass);
        for (qsizetype index = 0; index < forces; ++index)
            keepCourse(position_.forces.at(index));
        obeyAll(Pass::Decide);
        for (const Order& order : std::as_const(purchases_))
            deliver(order);
        return verdicts_;
    }

private:
    enum class Pass : quint8 { Regroup, Pay, Decide };

    EventWriter tell(Code code) { return {events_, position_, code}; }

    static Pass passOf(const Order& order) {
        if (order.kind == Kind::Split || order.kind == Kind::Merge)
            return Pass::Regroup;
        return order.isDecision() ? Pass::Decide : Pass::Pay;
    }

    void obeyAll(Pass pass) {
        for (qsizetype at = 0; at < orders_.size(); ++at)
            if (passOf(orders_.at(at)) == pass)
                verdicts_[at] = obeyOrVoid(orders_.at(at));
    }

    /// L4. A void order changes nothing, so it does not call the jump off.
    void keepCourse(const Force& force) {
        if (force.team != team_ || force.boundFor == none || force.mechs == 0)
            return;
        for (qsizetype at = 0; at < orders_.size(); ++at)
            if (orders_.at(at).isMove() && verdicts_.at(at).stands() && sameName(orders_.at(at).force, force.name))
                return;
        verdicts_ << obeyOrVoid(orders_.emplace_back(moveTo(position_, force, force.boundFor)));
    }

    Verdict obeyOrVoid(const Order& order) {
        Verdict verdict = obey(order);
        // A decision is secret until a contest calls for it.
        if (!verdict.stands())
            tell(Code::Void).refused(team_, order, verdict).onlyFor(order.isDecision() ? team_ : everyone);
        return verdict;
    }

    Verdict obey(const Order& order) {
        if (order.isDecision())
            return judgeInAdvance(position_, team_, order);
        if (order.kind == Kind::Buy)
            return buy(order);
        if (order.kind == Kind::Ally || order.kind == Kind::Break)
            return judgeAlliance(order);
        const int force = position_.forceNamed(team_, order.force);
        if (force == none)
            return {Fault::NoSuchForce, order.force};
        if (order.kind == Kind::Split)
            return split(force, order);
        if (order.kind == Kind::Merge)
            return merge(force, order);
        return order.kind == Kind::Hold ? Verdict() : move(force, order);
    }

    /// Each purchase may yet become a force of its own.
    [[nodiscard]] Verdict judgeRoom(int moreMechs) const {
        for (const Order& order : purchases_)
            moreMechs += order.count;
        if (std::ranges::count(position_.forces, team_, &Force::team) + purchases_.size() >= mostForces ||
            position_.mechsOf(team_) + moreMechs > mostMechs)
            return {Fault::TooLarge, toText(mostMechs), toText(mostForces)};
        return {};
    }

    [[nodiscard]] Verdict judgeAlliance(const Order& order) const {
        if (order.kind == Kind::Break && !position_.players[team_].goodwill[order.team] &&
            !position_.players[order.team].goodwill[team_])
            return {Fault::NoAlliance, position_.players[order.team].name};
        return judgeOtherTeam(position_, team_, order.team);
    }

    int detach(int from, int mechs, const QString& name) {
        Force part = position_.forces[from];
        part.name = name.isEmpty() ? position_.freeForceName(team_) : name;
        part.mechs = mechs;
        position_.forces[from].mechs -= mechs;
        position_.forces << part;
        const int index = static_cast<int>(position_.forces.size()) - 1;
        tell(Code::Split).force(index).adds(mechs).otherForce(from, -mechs);
        return index;
    }

    Verdict split(int index, const Order& order) {
        if (const Force& force = position_.forces[index]; order.count >= force.mechs)
            return {Fault::TooFewMechs, force.name, toText(force.mechs)};
        if (position_.forceNamed(team_, order.other) != none)
            return {Fault::NameTaken, order.other};
        if (Verdict room = judgeRoom(0); !room.stands())
            return room;
        detach(index, order.count, order.other);
        return {};
    }

    Verdict merge(int index, const Order& order) {
        const int into = position_.forceNamed(team_, order.other);
        if (into == none)
            return {Fault::NoSuchForce, order.other};
        Force& force = position_.forces[index];
        Force& other = position_.forces[into];
        if (index == into || force.planet != other.planet || force.inOrbit != other.inOrbit)
            return {Fault::NotTogether, force.name, other.name};
        other.mechs += force.mechs;
        tell(Code::Merged).force(index).removes().otherForce(into, force.mechs);
        force.mechs = 0;
        other.leaving = other.leaving || force.leaving;
        return {};
    }

    Verdict move(int index, const Order& order) {
        if (Verdict verdict = judgeMove(position_, position_.forces[index], order); !verdict.stands())
            return verdict;
        if (order.count > 0 && order.count < position_.forces[index].mechs) {
            if (Verdict room = judgeRoom(0); !room.stands())
                return room;
            index = detach(index, order.count, {});
        }
        Force& force = position_.forces[index];
        const bool attack = order.kind == Kind::Attack;
        const bool here = force.planet == order.planet;
        force.mission = {.duty = attack ? Mission::Duty::Attacking : Mission::Duty::None,
                         .moved = true,
                         .waited = here && force.inOrbit,
                         .from = force.planet,
                         .fromOrbit = force.inOrbit,
                         .paid = attack ? attackCost(position_, force.planet, order.planet, force.mechs) : 0};
        position_.pay(team_, -force.mission.paid);
        if (here)
            tell(attack ? Code::AttacksFree : Code::Lands)
                .citing(force.mission.waited && attack ? "L4" : "G2")
                .force(index);
        else
            tell(attack ? Code::Attacks : Code::Jumps)
                .force(index)
                .target(order.planet)
                .with("cost", force.mission.paid)
                .moves(position_.planets.at(order.planet).hex);
        force.planet = order.planet;
        force.inOrbit = attack;
        return {};
    }

    Verdict buy(const Order& order) {
        if (const Planet& planet = position_.planets.at(order.planet); planet.owner != team_)
            return {Fault::NotOwnPlanet, planet.name};
        const int price = order.count * position_.settings.mechPrice;
        for (const Verdict& verdict : {judgePrice(position_, team_, price), judgeRoom(order.count)})
            if (!verdict.stands())
                return verdict;
        position_.pay(team_, -price);
        purchases_ << order;
        return {};
    }

    /// New mechs join the force named, or else any that is there, or else they make a new one.
    void deliver(const Order& order) {
        const auto isThere = [&](const Force& it) {
            return it.team == team_ && it.planet == order.planet && !it.inOrbit && it.mechs > 0;
        };
        QList<Force>& forces = position_.forces;
        int index = position_.forceNamed(team_, order.force);
        const bool newName = index == none && !order.force.isEmpty();
        if (index == none || !isThere(forces[index]))
            index = static_cast<int>((newName ? forces.end() : std::ranges::find_if(forces, isThere)) - forces.begin());
        if (index == forces.size())
            forces << Force{newName ? order.force : position_.freeForceName(team_), team_, order.planet};
        const int mechs = forces[index].mechs += order.count;
        tell(Code::Bought)
            .force(index)
            .with("n", order.count)
            .with("cost", order.count * position_.settings.mechPrice)
            .does({.kind = mechs == order.count ? Change::Kind::Add : Change::Kind::Health,
                   .hp = mechs,
                   .by = order.count});
    }

    Position& position_;
    int team_;
    Orders& orders_;
    Events* events_;
    QList<Verdict> verdicts_;
    Orders purchases_;
};

} // namespace

int attackCost(const Position& position, int from, int to, int mechs) {
    return mechs * position.distance(from, to) * position.settings.attackCost;
}

Order moveTo(const Position& position, const Force& force, int planet) {
    return {position.isFriendly(planet, force.team) ? Kind::Jump : Kind::Attack, force.name, planet};
}

Verdict judgeMove(const Position& position, const Force& force, const Order& order) {
    const QString& name = position.planets[order.planet].name;
    const bool friendly = position.isFriendly(order.planet, force.team);
    if (force.mission.moved)
        return {Fault::AlreadyMoved, force.name};
    if (order.count > force.mechs)
        return {Fault::TooFewMechs, force.name, toText(force.mechs)};
    if (Verdict range = judgeRange(position, force.planet, order.planet); !range.stands())
        return range;
    if (order.kind == Kind::Jump && !friendly)
        return {Fault::NotFriendly, name};
    if (order.kind == Kind::Jump)
        return force.planet == order.planet && !force.inOrbit ? Verdict{Fault::AlreadyThere, name} : Verdict();
    if (friendly)
        return {Fault::Friendly, name};
    if (force.isLeaving(order.planet))
        return {Fault::Leaving, force.name, name};
    return judgePrice(position, force.team,
                      attackCost(position, force.planet, order.planet, order.count > 0 ? order.count : force.mechs));
}

Verdict judgeInAdvance(const Position& position, int team, const Order& decision) {
    const Kind kind = decision.kind;
    if (kind == Kind::Strike && decision.members.any() &&
        (decision.members.count() < 2 || !decision.members[team] || !decision.members[decision.team]))
        return {Fault::UnsoundStrike};
    int percent = 0;
    for (const Portion& portion : decision.portions)
        percent += portion.percent ? portion.amount : 0;
    if (percent > 100)
        return {Fault::PastWhole, toText(percent)};
    if (kind == Kind::Accept || kind == Kind::Permit)
        if (Verdict other = judgeOtherTeam(position, team, decision.team); !other.stands())
            return other;
    if (decision.planet == none)
        return {};
    const Planet& planet = position.planets[decision.planet];
    if (kind == Kind::Declare && planet.owner == team && decision.stance != Stance::Defender)
        return {Fault::OwnerDefends, planet.name};
    if (kind == Kind::Accept && planet.owner != team)
        return {Fault::NotTheOwner, planet.name};
    // L1: a team on the planet may be a member of a strike, and its winner.
    if ((kind <= Kind::Fallback || kind == Kind::Share) && !position.attackersOf(decision.planet)[team] &&
        (kind == Kind::Fallback || !position.guestsOn(decision.planet)[team]))
        return {Fault::NotAttacking, planet.name};
    if (decision.target == decision.planet)
        return {Fault::SameTarget, planet.name};
    return decision.target == none ? Verdict() : judgeRange(position, decision.planet, decision.target);
}

QList<Verdict> carryOut(Position& position, int team, Orders& orders, Events* events) {
    return SheetRunner(position, team, orders, events).run();
}

} // namespace flagplot::league
