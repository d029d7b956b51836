#include "model/games/station_defense/computer/computer.h"

#include "model/core/seeded_random.h"
#include "model/games/station_defense/computer/appraisal.h"
#include "model/games/station_defense/opening.h"
#include "model/games/station_defense/referee/referee.h"
#include "model/games/station_defense/rules/march.h"
#include "model/games/station_defense/rules/modules.h"

namespace flagplot::sd {
namespace {

using Kind = Move::Kind;

Move stepsOrPass(const QList<Stride>& strides) {
    return {.kind = strides.isEmpty() ? Kind::Pass : Kind::Steps, .strides = strides};
}

Move randomAdvance(const Rules& rules, const Field& field, SeededRandom& random) {
    March march(rules, field);
    if (rules.hasTactics() && field.pace == Pace::Usual && random.below(8) == 0) {
        const Groups groups = march.groups();
        if (groups.isEmpty() || random.below(2) == 0)
            return {.kind = Kind::Accelerate};
        return {.kind = Kind::Throw, .cell = groups[random.below(groups.size())].first()};
    }
    QList<Stride> strides;
    while (random.below(16) > 0 || march.judgeEnd()) {
        const bool portal = random.below(4) == 0 && !march.reach(true).isEmpty();
        Stride stride{oneOf(march.reach(portal), random), {}, portal};
        if (!stride.to.isSet())
            break;
        Stride named{stride.to, oneOf(march.field().ships(), random), portal};
        if (!march.take(named))
            strides << named;
        else if (!march.take(stride))
            strides << stride;
    }
    return stepsOrPass(strides);
}

/// It may be illegal.
Act randomAct(const Rules& rules, const Field& field, Hex module, SeededRandom& random) {
    const Hex free = oneOf(freeZoneCells(rules, field), random);
    const Hex other = oneOf(field.moduleCells(), random);
    const int choice = random.below(16);
    if (choice == 0 && free.isSet())
        return {.kind = Act::Kind::Portal, .module = module, .to = free};
    if (choice == 1)
        return {.kind = Act::Kind::Swap, .module = module, .other = other};
    if (choice == 2 && free.isSet())
        return {.kind = Act::Kind::Send, .module = module, .other = other, .to = free};
    if (choice == 3)
        return {.kind = Act::Kind::Detonate, .module = module};
    const QList<int> directions = directionsOf(rules.types[field.rolledType]);
    const Hex shift = choice < 10 ? oneOf(shiftsFrom(rules, module), random) : Hex{};
    return {.module = module,
            .direction = directions[random.below(directions.size())],
            .to = shift,
            .shiftsFirst = shift.isSet() && choice % 2 == 0};
}

Move randomDefence(const Rules& rules, const Field& field, SeededRandom& random) {
    const Cells modules = field.modulesOf(field.rolledType);
    for (;;) {
        Move move{.kind = Kind::Acts};
        const Hex leader = oneOf(modules, random);
        for (const Hex module : modules)
            if (module == leader || (rules.houseRules[Salvo] && random.below(2) == 0))
                move.acts << randomAct(rules, field, module, random);
        if (!judge(rules, field, move))
            return move;
    }
}

Move greedyAdvance(const Rules& rules, const Field& field, SeededRandom& random) {
    QList<Stride> strides;
    for (March march(rules, field); !march.reach().isEmpty();) {
        // A group that is too small to attack would only wait beside a module.
        Cells strong;
        for (const Cells& group : march.groups())
            if (group.count() >= rules.strikeSize())
                strong |= group.beside() & march.reach();
        const Cells reach = strong.isEmpty() ? march.reach() : strong;
        strides << Stride{nearest(rules, reach, march.field().moduleCells(), {}, 1, random).first()};
        std::ignore = march.take(strides.last());
    }
    return stepsOrPass(strides);
}

Move greedyDefence(const Rules& rules, Field field, SeededRandom& /*random*/) {
    Move move;
    for (Cells waiting = field.modulesOf(field.rolledType); !waiting.isEmpty();) {
        Act best;
        int most = 0;
        for (const Shot& shot : shotsOf(rules, field, waiting)) {
            if (const int hits = (shot.cells & field.ships()).count(); hits > most) {
                most = hits;
                best = shot.act;
            }
        }
        if (most == 0)
            break;
        move.kind = Kind::Acts;
        move.acts << best;
        perform(rules, field, best);
        waiting = rules.houseRules[Salvo] ? waiting - Cells(best.module) : Cells();
    }
    return move;
}

} // namespace

Move randomMove(const Rules& rules, const Field& field, SeededRandom& random) {
    if (field.stage == Stage::SetUp)
        return {.kind = Kind::Place, .placed = randomSetUp(rules, field, random)};
    return field.stage == Stage::Anarchy ? randomAdvance(rules, field, random) : randomDefence(rules, field, random);
}

Move greedyMove(const Rules& rules, const Field& field, SeededRandom& random) {
    if (field.stage == Stage::SetUp)
        return randomMove(rules, field, random);
    return field.stage == Stage::Anarchy ? greedyAdvance(rules, field, random) : greedyDefence(rules, field, random);
}

Playout playGame(const Rules& rules, Field field, std::array<Strategy, 2> strategies, int rounds,
                 SeededRandom& random) {
    const auto fork = [&] { return SeededRandom(random.below(std::numeric_limits<int>::max())); };
    SeededRandom dice = fork();
    std::array minds{fork(), fork()};
    Playout playout;
    while (outcomeOf(rules, field) == Outcome::Open) {
        if (field.stage == Stage::Anarchy && field.pace == Pace::Usual) {
            if (playout.turns == rounds)
                break;
            ++playout.turns;
        }
        const int seat = field.mover();
        const int type = field.rolledType;
        const int lost = field.shipsLost;
        play(rules, field, strategies[seat](rules, field, minds[seat]), dice);
        if (type != none && field.shipsLost > lost)
            playout.scoreByKind[rules.types[type].name] += field.shipsLost - lost;
    }
    playout.winners = winnersOf(outcomeOf(rules, field));
    return playout;
}

} // namespace flagplot::sd
