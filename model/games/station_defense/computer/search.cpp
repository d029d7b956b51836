#include "model/core/seeded_random.h"
#include "model/games/station_defense/computer/appraisal.h"
#include "model/games/station_defense/computer/computer.h"
#include "model/games/station_defense/rules/march.h"
#include "model/games/station_defense/rules/modules.h"

/// The search looks at a fixed number of positions, never at a clock, so a seed gives the same game on any machine.
namespace flagplot::sd {
namespace {

/// How much of the Anarchy's move is tried.
struct Breadth {
    /// The cells tried for a first step, and for a later one.
    int firstCells = 0;
    int laterCells = 0;
    /// The lines that are kept after each step.
    size_t lines = 0;
    bool portals = false;
};

constexpr Breadth ownMove{10, 5, 14, true};
constexpr Breadth reply{2, 1, 1, false};
constexpr int groupsTried = 3;
constexpr size_t defencesTried = 5;
constexpr int setUpsTried = 12;
constexpr double portalRisk = 1.0 / 6;
/// In ships: what a roll must promise over the safe move.
constexpr double riskPremium = 0.2;

/// The first steps of a move.
struct Line {
    March march;
    QVarLengthArray<Stride, 5> strides;
    /// If it goes through a portal, the worth of failing to.
    double ifLost = 0;
    double worth = 0;

    [[nodiscard]] double expecting(double ifPassed) const {
        return march.isThroughPortal() ? ifPassed + portalRisk * (ifLost - ifPassed) : ifPassed;
    }
};

using Lines = std::vector<Line>;

/// A beam search, step by step.
class Advance {
public:
    Advance(const Rules& rules, const Breadth& breadth, SeededRandom& random)
        : rules_(rules), breadth_(breadth), random_(random) {}

    /// For each number of steps from none, the best lines, best first. One that cannot go on stays among them.
    std::vector<Lines> linesFrom(const Field& field) {
        std::vector<Lines> byLength{{Line{.march = March(rules_, field), .worth = worthOf(rules_, field)}}};
        for (int step = 0; step < stepsAt(rules_, field.pace); ++step) {
            Lines longer;
            longer.reserve(4 * breadth_.lines);
            for (const Line& line : byLength.back())
                extend(line, longer);
            byLength.push_back(bestOf(longer));
        }
        return byLength;
    }

private:
    [[nodiscard]] Lines bestOf(const Lines& lines) const {
        std::vector<const Line*> ranked;
        for (const Line& line : lines)
            ranked.push_back(&line);
        std::ranges::stable_sort(ranked, std::greater(), &Line::worth);
        Lines best;
        for (size_t rank = 0; rank < std::min(ranked.size(), breadth_.lines); ++rank)
            best.push_back(*ranked[rank]);
        return best;
    }

    /// Towards the modules, and towards other ships, for each of the largest groups.
    Cells cellsToTry(const Line& line, const Cells& reach) {
        const Field& field = line.march.field();
        const int count = line.strides.isEmpty() ? breadth_.firstCells : breadth_.laterCells;
        Groups groups = line.march.groups();
        if (groups.isEmpty() || line.march.isThroughPortal())
            return nearest(rules_, reach, field.moduleCells(), {}, field.corner.isSet() ? count : 12, random_);
        std::ranges::stable_sort(groups, std::greater(), &Cells::count);
        Cells cells;
        for (int rank = 0; rank < std::min<qsizetype>(groups.size(), groupsTried); ++rank) {
            const Cells own = field.reserve > 0 ? reach : reach & groups[rank].beside();
            const Cells others = field.ships() - groups[rank];
            cells |= nearest(rules_, own, field.moduleCells(), others, std::max(1, count >> rank), random_);
            if (!others.isEmpty() && count > 1)
                cells |= nearest(rules_, own, others, {}, 1, random_);
        }
        // The largest groups may all be boxed in.
        return cells.isEmpty() ? nearest(rules_, reach, field.moduleCells(), {}, count, random_) : cells;
    }

    void extend(const Line& line, Lines& longer) {
        const Cells reach = line.march.reach();
        if (reach.isEmpty())
            longer.push_back(line);
        for (const Hex cell : cellsToTry(line, reach))
            add(line, {cell}, longer);
        if (!breadth_.portals || !rules_.hasTactics() || line.march.isThroughPortal())
            return;
        const Field& field = line.march.field();
        const Cells beyond = line.march.reach(true) - reach;
        const Cells outposts = beyond & field.ships().beside();
        for (const Hex cell : nearest(rules_, beyond, field.moduleCells(), {}, 1, random_) |
                                  nearest(rules_, outposts, field.moduleCells(), {}, 1, random_))
            add(line, {cell, {}, true}, longer);
    }

    void add(const Line& line, Stride stride, Lines& longer) {
        Line next = line;
        std::ignore = next.march.take(stride);
        const Field& field = next.march.field();
        if (std::ranges::any_of(longer, [&](const Line& it) { return it.march.field().ships() == field.ships(); }))
            return;
        if (stride.throughPortal && !line.march.isThroughPortal()) {
            March failed = line.march;
            failed.failAtPortal({&stride, 1});
            next.ifLost = worthOf(rules_, failed.field());
        }
        next.strides << stride;
        next.worth = next.expecting(worthOf(rules_, field));
        longer.push_back(std::move(next));
    }

    const Rules& rules_;
    const Breadth& breadth_;
    SeededRandom& random_;
};

/// T2 and T3, if either promises more than the usual steps. `byLength` goes one step past those.
std::optional<Move> gambleOn(const Rules& rules, const Field& field, const std::vector<Lines>& byLength,
                             SeededRandom& random) {
    const auto worthAt = [&](Pace pace) { return byLength[stepsAt(rules, pace)].front().worth; };
    const double accelerated = (worthAt(Pace::Slowed) + worthAt(Pace::Accelerated)) / 2;
    const double safe = worthAt(Pace::Usual) + riskPremium;
    const Groups groups = movingGroups(rules, field);
    if (!groups.isEmpty()) {
        Field won = field;
        won.pace = Pace::Thrown;
        won.thrower = std::ranges::max(groups, {}, &Cells::count).first();
        Field lost = field;
        lost.removeShips(Cells(newestShipWith(field, won.thrower)));
        const double ifWon = Advance(rules, reply, random).linesFrom(won).back().front().worth;
        if ((ifWon + worthOf(rules, lost)) / 2 > std::max(safe, accelerated))
            return Move{.kind = Move::Kind::Throw, .cell = won.thrower};
    }
    return accelerated > safe ? std::optional(Move{.kind = Move::Kind::Accelerate}) : std::nullopt;
}

Move bestAdvance(const Rules& rules, const Field& field, SeededRandom& random) {
    const bool mayGamble = rules.hasTactics() && field.pace == Pace::Usual;
    Field start = field;
    start.pace = mayGamble ? Pace::Accelerated : field.pace;
    const std::vector<Lines> byLength = Advance(rules, ownMove, random).linesFrom(start);
    if (const std::optional<Move> gamble = mayGamble ? gambleOn(rules, field, byLength, random) : std::nullopt)
        return *gamble;

    const int steps = stepsAt(rules, field.pace);
    const Shots shots = shotsOf(rules, field, field.moduleCells());
    const Line* best = nullptr;
    double most = 0;
    const auto weigh = [&](const Line& line) {
        const double worth = line.expecting(worthUnderFire(rules, line.march.field(), shots));
        if (best == nullptr || worth > most)
            std::tie(best, most) = std::pair(&line, worth);
    };
    for (const Line& line : byLength[steps])
        weigh(line);
    // Without a reserve, it may be best to stop short.
    for (int length = steps - 1; length >= 0; --length)
        if (const Line& line = byLength[length].front(); !line.march.judgeEnd())
            weigh(line);
    return {.kind = best->strides.isEmpty() ? Move::Kind::Pass : Move::Kind::Steps,
            .strides = {best->strides.begin(), best->strides.end()}};
}

/// What is expected of a position once the Anarchy has answered it, and the next die has been rolled.
double worthAfterReply(const Rules& rules, const Field& field, SeededRandom& random) {
    if (outcomeOf(rules, field) != Outcome::Open)
        return worthOf(rules, field);
    const Field answered = Advance(rules, reply, random).linesFrom(field).back().front().march.field();
    return worthUnderFire(rules, answered, shotsOf(rules, answered, answered.moduleCells()));
}

/// T4 and T5: a module goes to each portal, or the one nearest to the ships is brought away.
void addPortalActs(const Rules& rules, const Field& field, const Cells& modules, QList<Act>& acts,
                   SeededRandom& random) {
    const Hex exposed = nearest(rules, field.moduleCells(), field.ships(), {}, 1, random).first();
    const Cells free = freeZoneCells(rules, field);
    for (const Hex module : modules) {
        for (const Cells& zone : rules.board.zones()) {
            const Hex to = oneOf(zone & free, random);
            if (to.isSet())
                acts << Act{.kind = Act::Kind::Portal, .module = module, .to = to};
            if (to.isSet() && module == modules.first() && module != exposed)
                acts << Act{.kind = Act::Kind::Send, .module = module, .other = exposed, .to = to};
        }
        if (!modules.has(exposed))
            acts << Act{.kind = Act::Kind::Swap, .module = module, .other = exposed};
    }
}

/// Those worth a look. `alone`: the act is the whole turn, and not part of a salvo.
QList<Act> actsOf(const Rules& rules, const Field& field, const Cells& modules, bool alone, SeededRandom& random) {
    QList<Act> acts;
    for (const Shot& shot : shotsOf(rules, field, modules)) {
        if (!shot.cells.meets(field.ships()))
            continue;
        acts << shot.act;
        if (shot.act.shiftsFirst)
            continue;
        for (const Hex to : shiftsFrom(rules, shot.act.module) - field.moduleCells() - (field.ships() - shot.cells)) {
            acts << shot.act;
            acts.last().to = to;
        }
    }
    for (const Hex module : modules) {
        for (const Hex to : shiftsFrom(rules, module) - field.taken())
            acts << Act{.kind = Act::Kind::Shift, .module = module, .to = to};
        const Act blast{.kind = Act::Kind::Detonate, .module = module};
        if (alone && rules.hasTactics() && cellsHit(rules, field, blast).meets(field.ships()))
            acts << blast;
    }
    if (alone && rules.hasTactics())
        addPortalActs(rules, field, modules, acts, random);
    return acts;
}

/// The act that leaves the Anarchy the least, if any beats doing nothing.
std::optional<Act> bestAct(const Rules& rules, const Field& field, const Cells& modules, bool alone,
                           SeededRandom& random) {
    const auto expected = [&](const Act& act, const auto& worth) {
        Field passed = field;
        perform(rules, passed, act);
        if (!act.isRisky())
            return worth(passed);
        Field failed = field;
        failed.destroyModule(act.atStake());
        const double ifPassed = worth(passed);
        return ifPassed + portalRisk * (worth(failed) - ifPassed) + riskPremium;
    };
    std::vector<std::pair<double, Act>> ranked;
    for (const Act& act : actsOf(rules, field, modules, alone, random))
        ranked.emplace_back(expected(act, [&](const Field& it) { return worthOf(rules, it); }), act);
    if (ranked.empty())
        return {};
    std::ranges::stable_sort(ranked, {}, [](const auto& it) { return it.first; });
    ranked.resize(std::min(ranked.size(), defencesTried));

    // Every act meets the same luck in the Anarchy's choice among equal steps.
    const quint64 seed = random.below(std::numeric_limits<int>::max());
    const auto deeply = [&](const Field& it) {
        SeededRandom same(seed);
        return (worthAfterReply(rules, it, same) + worthOf(rules, it)) / 2;
    };
    std::optional<Act> best;
    double least = deeply(field);
    for (const auto& [glance, act] : ranked)
        if (const double worth = expected(act, deeply); worth < least)
            std::tie(best, least) = std::pair(act, worth);
    return best;
}

Move bestDefence(const Rules& rules, Field field, SeededRandom& random) {
    Move move;
    for (Cells waiting = field.modulesOf(field.rolledType); !waiting.isEmpty();) {
        const std::optional<Act> act = bestAct(rules, field, waiting, move.acts.isEmpty(), random);
        if (!act)
            break;
        move.kind = Move::Kind::Acts;
        move.acts << *act;
        if (!rules.houseRules[Salvo] || act->isRisky() || act->kind == Act::Kind::Detonate)
            break;
        perform(rules, field, *act);
        waiting.remove(act->module);
    }
    return move;
}

/// Of a few random ones, that which leaves the Anarchy the longest way.
Move bestSetUp(const Rules& rules, const Field& field, SeededRandom& random) {
    std::vector<std::pair<double, Move>> tried;
    while (tried.size() < setUpsTried) {
        const Move move = randomMove(rules, field, random);
        Field placed = field;
        std::ignore = place(rules, placed, move.placed);
        tried.emplace_back(worthOf(rules, placed), move);
    }
    return std::ranges::min(tried, {}, [](const auto& it) { return it.first; }).second;
}

} // namespace

Move searchedMove(const Rules& rules, const Field& field, SeededRandom& random) {
    if (field.stage == Stage::SetUp)
        return bestSetUp(rules, field, random);
    return field.stage == Stage::Anarchy ? bestAdvance(rules, field, random) : bestDefence(rules, field, random);
}

} // namespace flagplot::sd
