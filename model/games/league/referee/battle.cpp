#include "model/games/league/referee/turn.h"
#include "model/games/league/rules/odds.h"
#include "model/mechanics/dice_pool.h"

/// The battle and its plunder: G3 and L8.
namespace flagplot::league {
namespace {

using Duty = Mission::Duty;

/// Those on the planet, and those in orbit that have not fallen back.
QList<int> forcesOf(const Position& position, int planet, TeamSet side) {
    QList<int> forces;
    for (int index = 0; index < position.forces.size(); ++index) {
        const Force& force = position.forces[index];
        if (side[force.team] && force.planet == planet && force.mechs > 0 &&
            force.mission.duty == (force.inOrbit ? Duty::Attacking : Duty::None))
            forces << index;
    }
    return forces;
}

/// One die a mech, each team its own roll.
int roll(Turn& turn, const Contest& contest, TeamSet side, const QList<int>& forces) {
    int hits = 0;
    for (const int team : seatsIn(side)) {
        QList<int> own = forces;
        own.removeIf([&](int index) { return turn.position.forces.at(index).team != team; });
        const int mechs = mechsIn(turn.position, own);
        if (mechs == 0 || turn.halted)
            continue;
        const RollLabel label{QStringLiteral("battle"), QString::number(team + 1),
                              toText(turn.position.planets.at(contest.planet).hex)};
        const DicePool pool = rollPool(turn.dice, label, mechs, hitsOn);
        turn.tell(Code::Rolls).team(team).planet(contest.planet).threw(pool);
        turn.halted = pool.faces.contains(unknownFace);
        hits += pool.hits;
    }
    return hits;
}

/// From the largest force until it is gone, and then from the next.
QList<Portion> lossesOf(const Position& position, QList<int> forces, int hits) {
    std::ranges::stable_sort(forces, std::greater(), [&](int index) { return position.forces[index].mechs; });
    QList<Portion> losses;
    for (const int index : forces) {
        losses << Portion{index, std::min(hits, position.forces[index].mechs)};
        hits -= losses.last().amount;
    }
    return losses;
}

Order autoResolve(Turn& turn, const Contest& contest) {
    const int attack = roll(turn, contest, contest.attackers, contest.attacking);
    const int defence = roll(turn, contest, contest.defenders, contest.defending);
    return {.stance = attack > defence ? Stance::Attacker : Stance::Defender,
            .portions = lossesOf(turn.position, contest.attacking, defence) +
                        lossesOf(turn.position, contest.defending, attack)};
}

/// Nothing, while the GM has yet to say or a die has yet to be typed in.
std::optional<Order> resultOf(Turn& turn, const Contest& contest) {
    if (contest.defending.isEmpty()) {
        turn.tell(Code::Undefended).planet(contest.planet);
        return Order{.stance = Stance::Attacker};
    }
    turn.tell(Code::Battle)
        .planet(contest.planet)
        .teams("teams", contest.attackers)
        .teams("others", contest.defenders)
        .with("attack", mechsIn(turn.position, contest.attacking))
        .with("defence", mechsIn(turn.position, contest.defending));
    std::optional<Order> result = turn.decide(contest, gameMaster, Kind::BattleResult);
    if (result && result->stance == Stance::Auto)
        result = autoResolve(turn, contest);
    else if (result)
        turn.tell(Code::Entered).planet(contest.planet);
    return turn.halted ? std::nullopt : result;
}

int takeLosses(Turn& turn, const QList<Portion>& losses) {
    int destroyed = 0;
    for (const Portion& loss : losses) {
        if (loss.amount == 0)
            continue;
        const int left = turn.position.forces[loss.whose].mechs -= loss.amount;
        EventWriter event = turn.tell(left == 0 ? Code::Destroyed : Code::Loses);
        event.force(loss.whose).with("n", loss.amount).with("left", left).changesHp(left + loss.amount, left);
        destroyed += loss.amount;
    }
    return destroyed;
}

/// L8
void plunder(Turn& turn, Contest& contest, int destroyed) {
    Planet& planet = turn.position.planets[contest.planet];
    const int salvage = destroyed * turn.position.settings.salvage;
    const int stock = std::exchange(planet.stock, 0);
    contest.plunder = stock + salvage;
    planet.owner = contest.winner;
    turn.tell(Code::Takes)
        .team(contest.winner)
        .planet(contest.planet)
        .with("amount", contest.plunder)
        .with("stock", stock)
        .with("salvage", salvage)
        .does({Change::Kind::Capture, Change::Piece::Place});
    const bool toShare = contest.attackers.count() > 1 && contest.plunder > 0;
    const std::optional<Order> shares = toShare ? turn.decide(contest, contest.winner, Kind::Share) : Order();
    if (!shares)
        return;
    int kept = contest.plunder;
    for (const Portion& share : shares->portions) {
        if (const int amount = share.of(contest.plunder); share.whose != contest.winner && amount > 0) {
            turn.position.pay(share.whose, amount);
            kept -= amount;
            turn.tell(Code::Shares)
                .team(contest.winner)
                .planet(contest.planet)
                .other(share.whose)
                .with("amount", amount);
        }
    }
    turn.position.pay(contest.winner, kept);
    if (toShare)
        turn.tell(Code::Keeps).team(contest.winner).planet(contest.planet).with("amount", kept);
}

} // namespace

int mechsIn(const Position& position, const QList<int>& forces) {
    int mechs = 0;
    for (const int index : forces)
        mechs += position.forces[index].mechs;
    return mechs;
}

void fight(Turn& turn, Contest& contest) {
    contest.attacking = forcesOf(turn.position, contest.planet, contest.attackers);
    contest.defending = forcesOf(turn.position, contest.planet, contest.defenders);
    if (turn.events() != nullptr)
        contest.forcesBefore = turn.position.forces;
    const std::optional<Order> result = resultOf(turn, contest);
    if (!result)
        return;
    const int destroyed = takeLosses(turn, result->portions);
    const bool taken = result->stance == Stance::Attacker;
    if (!taken)
        turn.tell(Code::Holds).team(contest.owner).planet(contest.planet);
    for (const int index : std::as_const(taken ? contest.attacking : contest.defending))
        turn.position.forces[index].inOrbit = false;
    for (const int index : std::as_const(taken ? contest.defending : contest.attacking)) {
        turn.position.forces[index].mission.duty = Duty::Fleeing;
        if (turn.position.forces[index].mechs > 0)
            turn.tell(Code::Beaten).force(index);
    }
    if (taken)
        plunder(turn, contest, destroyed);
}

} // namespace flagplot::league
