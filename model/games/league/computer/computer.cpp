#include "model/games/league/computer/computer.h"

#include "model/core/seeded_random.h"
#include "model/games/league/referee/referee.h"
#include "model/games/league/rules/odds.h"
#include "model/games/league/rules/sheet.h"

#include <cmath>

namespace flagplot::league {
namespace {

/// What both players keep count of.
class Planner {
protected:
    Planner(const Position& position, int seat, SeededRandom& random)
        : position_(position), seat_(seat), random_(random), money_(position.players[seat].treasury) {
        // Forces in one place merge into the first of them.
        for (const Force& force : position.forces) {
            if (force.team != seat)
                continue;
            const auto stack = std::ranges::find_if(
                stacks_, [&](const Force& it) { return it.planet == force.planet && it.inOrbit == force.inOrbit; });
            ++forces_;
            if (stack == stacks_.end()) {
                stacks_ << force;
            } else {
                stack->mechs += force.mechs;
                stack->leaving = stack->leaving || force.leaving;
                orders_ << Order{.kind = Kind::Merge, .force = force.name, .other = stack->name};
            }
        }
    }

    [[nodiscard]] int planets() const { return static_cast<int>(position_.planets.size()); }
    [[nodiscard]] bool inRange(int from, int to) const {
        return position_.distance(from, to) <= position_.settings.range;
    }
    [[nodiscard]] bool hasRoom() const { return forces_ + 2 < mostForces; }

    /// How many of its mechs can attack there.
    [[nodiscard]] int affordable(const Force& stack, int target) const {
        if (stack.isLeaving(target))
            return 0;
        const int each = attackCost(position_, stack.planet, target, 1);
        return each == 0 ? stack.mechs : std::min(stack.mechs, money_ / each);
    }

    void send(Force& stack, int target, int mechs) {
        Order order = moveTo(position_, stack, target);
        order.count = mechs < stack.mechs ? mechs : 0;
        forces_ += order.count > 0 ? 1 : 0;
        money_ -= order.kind == Kind::Attack ? attackCost(position_, stack.planet, target, mechs) : 0;
        stack.mechs -= mechs;
        stack.boundFor = none;
        orders_ << order;
    }

    void buy(int planet, int budget) {
        const int count = std::min(budget / position_.settings.mechPrice, mostMechs - position_.mechsOf(seat_));
        if (planet != none && count > 0 && forces_ < mostForces)
            orders_ << Order{.kind = Kind::Buy, .planet = planet, .count = count};
    }

    void holdTheRest() {
        for (const Force& stack : std::as_const(stacks_))
            if (stack.boundFor != none)
                orders_ << Order{Kind::Hold, stack.name};
    }

    const Position& position_;
    int seat_;
    SeededRandom& random_;
    int money_;
    int forces_ = 0;
    QList<Force> stacks_;
    Orders orders_;
};

class Strategist : Planner {
public:
    Strategist(const Position& position, int seat, SeededRandom& random)
        : Planner(position, seat, random), needed_(planets()), toFront_(planets(), std::numeric_limits<int>::max()) {
        for (int planet = 0; planet < planets(); ++planet)
            if (!position.isFriendly(planet, seat))
                survey(planet);
    }

    Orders plan() {
        std::ranges::stable_sort(stacks_, std::greater(), &Force::mechs);
        for (Force& stack : stacks_)
            while (stack.mechs > 0 && strike(stack)) {
            }
        const int rally = rallyPoint();
        for (Force& stack : stacks_)
            if (stack.mechs > 0)
                advance(stack, rally);
        holdTheRest();
        // An army that cannot pay for its attacks is no use, so some is kept back.
        buy(rally, money_ - position_.mechsOf(seat_) * position_.settings.attackCost);
        if (position_.alwaysAsk)
            orders_ << Order{.kind = Kind::Fallback, .stance = Stance::Wait}
                    << Order{.kind = Kind::Declare, .stance = Stance::Neutral};
        return orders_ << Order{.kind = Kind::Accept} << Order{.kind = Kind::Permit, .stance = Stance::No};
    }

private:
    void survey(int target) {
        // About one standard deviation above the garrison, which wins five times in six.
        const int garrison = defendersOf(position_, target);
        needed_[target] = garrison + 1 + static_cast<int>(std::sqrt(3.0 * garrison));
        for (int planet = 0; planet < planets(); ++planet)
            toFront_[planet] = std::min(toFront_[planet], position_.distance(planet, target));
    }

    bool strike(Force& stack) {
        int best = none;
        int bestWorth = 0;
        for (int target = 0; target < planets(); ++target) {
            if (needed_[target] == 0 || !inRange(stack.planet, target) || affordable(stack, target) < needed_[target])
                continue;
            const Planet& planet = position_.planets[target];
            const qint64 prize = qint64{4} * planet.income + planet.stock + 20;
            const int price = attackCost(position_, stack.planet, target, needed_[target]) + 2 * needed_[target] + 4;
            const int worth =
                1 + static_cast<int>(std::min<qint64>(prize * (80 + random_.below(40)) / price, mostResources));
            if (worth > bestWorth)
                std::tie(best, bestWorth) = std::pair{target, worth};
        }
        if (best == none || (!hasRoom() && affordable(stack, best) < stack.mechs))
            return false;
        // The owner may buy or bring more, so it sends what it can spare.
        const int spare = position_.planets[best].owner == none ? 0 : std::max(needed_[best], stack.mechs / 2);
        send(stack, best, hasRoom() ? std::min(affordable(stack, best), needed_[best] + spare) : stack.mechs);
        needed_[best] = 0;
        return true;
    }

    /// Its own planet at the front that has most of its mechs left.
    int rallyPoint() {
        int best = none;
        std::tuple<int, int, int> bestRank;
        for (int planet = 0; planet < planets(); ++planet) {
            if (position_.planets[planet].owner != seat_)
                continue;
            int mechs = 0;
            for (const Force& stack : std::as_const(stacks_))
                mechs += stack.planet == planet ? stack.mechs : 0;
            const std::tuple rank{-std::max(toFront_[planet], position_.settings.range), mechs, random_.below(1000)};
            if (best == none || rank > bestRank)
                std::tie(best, bestRank) = std::pair{planet, rank};
        }
        return best;
    }

    void advance(Force& stack, int rally) {
        int best = stack.planet;
        for (int planet = 0; planet < planets() && rally != none; ++planet)
            if (position_.isFriendly(planet, seat_) && inRange(stack.planet, planet) &&
                position_.distance(planet, rally) < position_.distance(best, rally))
                best = planet;
        if (position_.isFriendly(best, seat_) && (best != stack.planet || stack.inOrbit))
            send(stack, best, stack.mechs);
    }

    /// Zero for a planet that is no target.
    QList<int> needed_;
    QList<int> toFront_;
};

class Gambler : Planner {
public:
    Gambler(const Position& position, int seat, SeededRandom& random) : Planner(position, seat, random) {}

    Orders plan() {
        for (Force& stack : stacks_)
            move(stack);
        holdTheRest();
        QList<int> own;
        for (int planet = 0; planet < planets(); ++planet)
            if (position_.planets[planet].owner == seat_)
                own << planet;
        if (!own.isEmpty()) {
            const int budget = random_.below(money_ + 1);
            buy(own[random_.below(own.size())], budget);
        }
        for (const int planet : std::as_const(targets_))
            decideFor(planet);
        for (const Kind kind : {Kind::Accept, Kind::Permit})
            if (oneIn(2))
                orders_ << Order{.kind = kind, .stance = oneIn(3) ? Stance::No : Stance::Yes};
        if (!oneIn(3))
            orders_ << Order{.kind = Kind::Declare, .stance = oneIn(2) ? Stance::Attacker : Stance::Defender};
        parley();
        return orders_;
    }

private:
    bool oneIn(int count) { return random_.below(count) == 0; }

    /// Seats cannot confer, so each draws the same pact from the turn and the planet. Empty if there is none.
    [[nodiscard]] Order pactFor(int planet) const {
        Order pact{.kind = Kind::Strike, .planet = planet};
        SeededRandom common(static_cast<quint64>(position_.turn) * mostPlanets + planet);
        if (common.below(2) == 0)
            for (const Force& force : position_.forces)
                if (inRange(force.planet, planet) && !position_.isFriendly(planet, force.team))
                    pact.members.set(force.team);
        if (pact.members.count() < 2 || !pact.members[seat_])
            return {};
        pact.team = seatsIn(pact.members)[common.below(static_cast<qsizetype>(pact.members.count()))];
        return pact;
    }

    void move(Force& stack) {
        QList<int> reach;
        for (int planet = 0; planet < planets(); ++planet)
            if (inRange(stack.planet, planet))
                reach << QList<int>(pactFor(planet).members.any() ? 6 : 1, planet);
        const int target = reach[random_.below(reach.size())];
        const bool attack = !position_.isFriendly(target, seat_);
        const int most = attack ? affordable(stack, target) : stack.mechs;
        if (most == 0 || (!attack && target == stack.planet && !stack.inOrbit) || (!hasRoom() && most < stack.mechs))
            return;
        send(stack, target, hasRoom() && oneIn(3) ? 1 + random_.below(most) : most);
        if (attack && !targets_.contains(target))
            targets_ << target;
    }

    void decideFor(int planet) {
        if (Order pact = pactFor(planet); pact.members.any()) {
            pact.team = oneIn(6) ? seat_ : pact.team;
            orders_ << pact;
            if (oneIn(2))
                orders_ << Order{.kind = Kind::Share, .planet = planet};
        }
        if (oneIn(8))
            orders_ << Order{.kind = Kind::Waive, .planet = planet};
        Order fallback{
            .kind = Kind::Fallback, .planet = planet, .stance = oneIn(2) ? Stance::CoDefend : Stance::JumpOn};
        if (const int next = random_.below(planets());
            fallback.stance == Stance::JumpOn && next != planet && inRange(planet, next))
            fallback.target = next;
        if (!oneIn(3))
            orders_ << fallback;
    }

    void parley() {
        const int other = random_.below(position_.players.size());
        if (other == seat_ || position_.players[other].eliminated)
            return;
        if (position_.players[seat_].goodwill[other] ? oneIn(2)
                                                     : oneIn(position_.players[other].goodwill[seat_] ? 1 : 4))
            orders_ << Order{.kind = position_.players[seat_].goodwill[other] ? Kind::Break : Kind::Ally,
                             .team = other};
    }

    QList<int> targets_;
};

} // namespace

Orders computerOrders(const Position& position, int seat, Skill skill, SeededRandom& random) {
    if (position.players[seat].eliminated)
        return {};
    return skill == Skill::Best ? Strategist(position, seat, random).plan() : Gambler(position, seat, random).plan();
}

Playout playOut(Position position, int turns, SeededRandom& random, const QList<Skill>& skills) {
    Playout playout;
    for (; playout.turns < turns && position.winners.isEmpty(); ++playout.turns) {
        QList<Orders> sheets;
        for (int seat = 0; seat < position.players.size(); ++seat)
            sheets << computerOrders(position, seat, skills.value(seat, Skill::Best), random);
        playTurn(position, std::move(sheets), random);
    }
    playout.winners = position.winners;
    return playout;
}

} // namespace flagplot::league
