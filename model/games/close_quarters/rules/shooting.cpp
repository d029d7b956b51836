#include "model/games/close_quarters/rules/shooting.h"

#include "model/core/text.h"

namespace flagplot::cq {
namespace {

/// C1: the enemy that the order names there, else the largest there.
int chooseEnemy(const Board& board, const Unit& unit, const Order& order, bool squadronsOnly) {
    const Position& position = board.position();
    const auto preference = [&](int index) {
        const Unit& enemy = board.unit(index);
        const bool named = (order.name.isEmpty() || sameName(order.name, enemy.name)) &&
                           (order.player == none || order.player == enemy.player);
        return std::pair{!named, largestFirst(position, index, enemy.hp)};
    };
    int chosen = none;
    for (const int index : board.unitsAt(order.hex)) {
        const Unit& other = board.unit(index);
        const bool eligible = other.player != unit.player && !(squadronsOnly && position.classOf(other).isShip());
        if (eligible && (chosen == none || preference(index) < preference(chosen)))
            chosen = index;
    }
    return chosen;
}

Aim judgeShotAtMine(const Board& board, const Unit& unit, const Order& order) {
    const UnitList mines = board.minesAt(order.hex);
    if (mines.isEmpty())
        return {{order.atMine ? Fault::NoMine : Fault::NoTarget}};
    if (!board.position().classOf(unit).isShip())
        return {{Fault::SquadronAtMine}};
    if (const int range = distance(unit.hex, order.hex); range > 1)
        return {{Fault::MineTooFar, QString::number(range)}};
    return {.mine = mines.first()};
}

} // namespace

Firepower firepower(const Position& position, const Unit& unit, Hex target) {
    const UnitClass& type = position.classOf(unit);
    const int range = distance(unit.hex, target);
    Firepower power{.printed = range <= longestRange ? type.dice.at(range) : 0};
    const Terrain terrain = position.map.at(target);
    if (terrain == Terrain::Debris || (terrain == Terrain::Asteroid && position.map.at(unit.hex) != terrain))
        power.cover = terrain;
    power.ignoresCover =
        position.carries(unit, Effect::IgnoresCover) || (!type.isShip() && position.plays(HouseRule::NimbleSquadrons));
    return power;
}

Verdict judgeLineOfFire(const Board& board, const Unit& unit, Hex target) {
    const Position& position = board.position();
    if (position.onStation(unit))
        return {Fault::ShooterOnStation};
    if (position.map.at(target) == Terrain::Station)
        return {Fault::TargetOnStation};
    if (const Firepower power = firepower(position, unit, target); power.dice() == 0)
        return {power.printed == 0 ? Fault::OutOfRange : Fault::NoDice, QString::number(distance(unit.hex, target))};
    if (board.sees(unit.hex, target))
        return {};
    QStringList blockers;
    for (const Hex hex : board.blockers(unit.hex, target))
        blockers << toText(hex);
    return {Fault::NoSight, blockers.join(", ")};
}

Aim judgeShot(const Board& board, const Unit& unit, const Order& order) {
    if (board.position().onStation(unit))
        return {{Fault::ShooterOnStation}};
    if (!board.position().map.contains(order.hex))
        return {{Fault::OffMap}};
    const int target = order.atMine ? none : chooseEnemy(board, unit, order, false);
    if (target == none)
        return judgeShotAtMine(board, unit, order);
    return {.verdict = judgeLineOfFire(board, unit, order.hex), .target = target};
}

Aim judgeRuthless(const Board& board, const Unit& unit, const Order& order) {
    const Position& position = board.position();
    if (!position.carries(unit, Effect::Ruthless))
        return {{Fault::NotRuthless}};
    if (position.onStation(unit))
        return {{Fault::ShooterOnStation}};
    const int victim = board.unitOf(unit.player, order.from);
    if (victim == none || position.classOf(board.unit(victim)).isShip() || distance(unit.hex, order.from) > 1 ||
        position.onStation(board.unit(victim)) ||
        (!order.friendName.isEmpty() && !sameName(order.friendName, board.unit(victim).name)))
        return {{Fault::NoFriendlySquadron}};
    const int target = chooseEnemy(board, unit, order, true);
    if (target == none || distance(unit.hex, order.hex) != 1 || position.onStation(board.unit(target)))
        return {{Fault::NoEnemySquadron}};
    return {.target = target, .victim = victim};
}

} // namespace flagplot::cq
