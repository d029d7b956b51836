#include "model/games/station_defense/computer/appraisal.h"

#include "model/core/seeded_random.h"
#include "model/games/station_defense/rules/march.h"

namespace flagplot::sd {
namespace {

// In ships.
constexpr double win = 10;
constexpr double moduleWorth = 2.5;
constexpr double stepWorth = 0.3;
/// What a ship counts for: in a second group that can attack, in one too small to, and alone.
constexpr double detachedShare = 0.9;
constexpr double smallGroupShare = 0.7;
constexpr double loneShare = 0.4;
/// After this many quiet rounds the Anarchy no longer minds the fire, so that it does not wait out of range and lose.
constexpr double patience = 12;
/// Later steps are less sure than the next ones.
constexpr double tourShare = 0.3;
/// In steps.
constexpr int outOfReach = 2 * largestSide;
constexpr int regrouping = 12;

/// Steps from these ships to a goal, by way of any others, which join them. `entries` can be reached at once.
int stepsTo(const Rules& rules, const Field& field, Cells front, const Cells& goals, const Cells& entries = {}) {
    Cells others = field.ships() - front;
    Cells edge = front.beside() | entries;
    for (int steps = 1; steps < outOfReach; ++steps) {
        if (edge.meets(goals))
            return steps;
        front = edge & rules.board.open();
        edge = front | front.beside();
        if (edge.meets(others)) {
            const Cells joined = others.joinedTo(edge);
            others = others - joined;
            edge |= joined | joined.beside();
        }
    }
    return outOfReach;
}

/// The least tree that joins the modules: about the steps that it takes to get from the first to the last.
int tourOf(const Field& field) {
    QVarLengthArray<std::pair<int, Hex>, 18> waiting;
    for (const Module& module : field.modules())
        waiting.append({outOfReach, module.cell});
    int length = 0;
    Hex last = waiting.last().second;
    for (waiting.removeLast(); !waiting.isEmpty(); waiting.removeLast()) {
        auto* closest = waiting.begin();
        for (auto& it : waiting) {
            it.first =
                std::min(it.first, std::abs(it.second.row - last.row) + std::abs(it.second.column - last.column));
            closest = it.first < closest->first ? &it : closest;
        }
        length += closest->first;
        last = closest->second;
        *closest = waiting.last();
    }
    return length;
}

/// Ships beyond a portal can be fed through it, at about the price of a step.
int stepsByPortal(const Rules& rules, const Field& field, const Cells& feeders) {
    const Cells zones = zonesOpenTo(rules, feeders);
    const Cells others = field.ships() - feeders;
    if (!zones.meets(others))
        return outOfReach;
    const Cells outposts = others.joinedTo(zones);
    const int steps =
        std::max(stepsTo(rules, field, outposts, field.moduleCells()), rules.strikeSize() - outposts.count());
    return field.reserve + feeders.count() - steps >= gateSize ? 1 + steps : outOfReach;
}

int stepsToNextKill(const Rules& rules, const Field& field, const Cells& strong) {
    const Cells& modules = field.moduleCells();
    if (field.reserve > 0) {
        const Cells entries = rules.board.entries(field.corner);
        const Cells chain = field.ships().joinedTo(entries);
        const int steps = std::min(stepsTo(rules, field, chain, modules, entries), stepsByPortal(rules, field, chain));
        // A severed group moves again once the reserve is spent.
        if (field.reserve >= steps || strong.isEmpty())
            return steps;
        return std::min(steps, field.reserve + stepsTo(rules, field, strong, modules));
    }
    if (!strong.isEmpty())
        return std::min(stepsTo(rules, field, strong, modules), stepsByPortal(rules, field, strong));
    int steps = outOfReach;
    for (const Cells& group : movingGroups(rules, field))
        steps = std::min(steps, stepsTo(rules, field, group, (field.ships() - group).beside()));
    return regrouping + steps;
}

/// Of one type's shots, the two that hit the most; in a salvo, the best of each module together.
std::array<Cells, 2> likeliestHits(const Rules& rules, const Field& field, const Shots& shots, int type) {
    std::array<Cells, 2> hits;
    std::array<int, 2> counts{};
    Cells salvo;
    Hex firing;
    for (const Shot& shot : shots) {
        if (shot.type != type || !shot.cells.meets(field.ships()) || !field.moduleCells().has(shot.act.module) ||
            field.ships().has(shot.act.to))
            continue;
        if (rules.houseRules[Salvo] && std::exchange(firing, shot.act.module) != shot.act.module) {
            salvo |= std::exchange(hits, {})[0];
            counts = {};
        }
        const Cells hit = (shot.cells & field.ships()) - salvo;
        if (const int count = hit.count(); count > counts[0]) {
            hits = {hit, hits[0]};
            counts = {count, counts[0]};
        } else if (count > counts[1] && hit != hits[0]) {
            hits[1] = hit;
            counts[1] = count;
        }
    }
    return {hits[0] | salvo, hits[1] | salvo};
}

} // namespace

Hex oneOf(const Cells& cells, SeededRandom& random) {
    int skipped = cells.isEmpty() ? 0 : random.below(cells.count());
    for (const Hex cell : cells)
        if (skipped-- == 0)
            return cell;
    return {};
}

Cells nearest(const Rules& rules, const Cells& among, const Cells& goals, const Cells& bridges, int count,
              SeededRandom& random) {
    count = std::min(count, among.count());
    Cells chosen;
    for (Cells reached = goals; count > 0;) {
        for (Cells ring = (reached & among) - chosen; count > 0 && !ring.isEmpty(); --count) {
            const Hex cell = oneOf(ring, random);
            ring.remove(cell);
            chosen.add(cell);
        }
        Cells next = (reached | reached.beside()) & rules.board.open();
        if (next.meets(bridges - reached))
            next |= bridges.joinedTo(next);
        // Where no way leads to a goal, any cell will do.
        reached = next == reached ? among : next;
    }
    return chosen;
}

double worthOf(const Rules& rules, const Field& field) {
    const Outcome outcome = outcomeOf(rules, field);
    if (field.modules().isEmpty())
        return outcome == Outcome::Drawn ? 0 : win + field.movableShips();
    const double work = static_cast<double>(field.modules().size()) * (moduleWorth + rules.killCost()) +
                        stepWorth * tourShare * tourOf(field);
    if (outcome != Outcome::Open)
        return -work - win;
    const Cells joined = field.ships() & field.ships().beside();
    Cells strong;
    int largest = 0;
    for (const Cells& group : groupsOf(joined)) {
        if (const int size = group.count(); size >= rules.strikeSize()) {
            strong |= group;
            largest = std::max(largest, size);
        }
    }
    const double ships = field.reserve + largest + detachedShare * (strong.count() - largest) +
                         smallGroupShare * (joined - strong).count() + loneShare * (field.ships() - joined).count();
    return ships - work - stepWorth * stepsToNextKill(rules, field, strong);
}

double worthUnderFire(const Rules& rules, const Field& field, const Shots& shots) {
    const double unharmed = worthOf(rules, field);
    if (outcomeOf(rules, field) != Outcome::Open)
        return unharmed;
    double sum = 0;
    for (int type = 0; type < typeCount; ++type) {
        double worst = unharmed;
        for (const Cells& hit : likeliestHits(rules, field, shots, type)) {
            if (hit.isEmpty())
                continue;
            Field after = field;
            after.removeShips(hit);
            worst = std::min(worst, worthOf(rules, after));
        }
        sum += worst;
    }
    return unharmed + (sum / typeCount - unharmed) * std::max(0.0, 1 - field.quietRounds / patience);
}

} // namespace flagplot::sd
