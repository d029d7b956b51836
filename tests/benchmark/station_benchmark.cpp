#include "model/core/seeded_random.h"
#include "model/core/text.h"
#include "model/games/station_defense/computer/computer.h"
#include "model/games/station_defense/opening.h"
#include "tests/benchmark/benchmark.h"

#include <ctime>

namespace flagplot::benchmark {
namespace {

using namespace sd;

struct Tally {
    int games = 0;
    /// By seat. A draw is nobody's win.
    std::array<int, 2> wins{};
    int rounds = 0;

    [[nodiscard]] double share(int seat) const { return 100.0 * wins[seat] / games; }
    [[nodiscard]] QString shareText(int seat) const { return QString::number(share(seat), 'f', 1) + '%'; }
    [[nodiscard]] QString length() const { return QString::number(1.0 * rounds / games, 'f', 1) + " rounds"; }
};

struct MoveTimes {
    qint64 moves = 0;
    std::clock_t total = 0;
    std::clock_t longest = 0;
} times;

Move timedMove(const Rules& rules, const Field& field, SeededRandom& random) {
    const std::clock_t start = std::clock();
    Move move = searchedMove(rules, field, random);
    const std::clock_t spent = std::clock() - start;
    times = {times.moves + 1, times.total + spent, std::max(times.longest, spent)};
    return move;
}

/// Game N has the set-up of seed N, whoever plays it.
Tally match(const Position& start, int games, std::array<Strategy, 2> strategies) {
    Tally tally{games};
    for (int seed = 1; seed <= games; ++seed) {
        SeededRandom random(1'000'000 + seed);
        const Field field = *openingField(start.rules, start.field, seed);
        const Playout playout = playGame(start.rules, field, strategies, 10'000, random);
        if (playout.winners.size() == 1)
            ++tally.wins[playout.winners.first()];
        tally.rounds += playout.turns;
    }
    return tally;
}

QList<Figure> measureScenario(Scenario scenario, int version, int games) {
    const Position start = scenarioPosition(scenario, version);
    const QString name = fill("Version %1, %2", version, scenarioIds()[static_cast<int>(scenario)]);
    const Tally even = match(start, games, {timedMove, timedMove});
    const bool isFair = std::min(even.share(anarchy), even.share(coalition)) >= 30;
    QList<Figure> figures{
        {name + ": computer against computer",
         fill("Anarchy %1, Coalition %2, %3", even.shareText(anarchy), even.shareText(coalition), even.length()), "",
         scenario == Scenario::Balanced ? "30% to 70% each" : "", scenario != Scenario::Balanced || isFair}};
    for (const int seat : {anarchy, coalition}) {
        const auto against = [&](Strategy opponent, int count) {
            std::array<Strategy, 2> strategies{opponent, opponent};
            strategies[seat] = timedMove;
            return match(start, count, strategies);
        };
        const QString side = name + (seat == anarchy ? ": Anarchy" : ": Coalition");
        const Tally easy = against(randomMove, games);
        figures << Figure{side + " against random", easy.shareText(seat), "", "90%", easy.share(seat) >= 90};
        // The Coalition has few choices, so what they gain takes more games to show.
        const int count = seat == anarchy ? games : 5 * games;
        const Tally greedy = match(start, count, {greedyMove, greedyMove});
        // Where both win as often, it is better for the Anarchy to win sooner, and for the Coalition to lose later.
        const Tally hard = against(greedyMove, count);
        const bool lastsBetter = seat == anarchy ? hard.rounds < greedy.rounds : hard.rounds > greedy.rounds;
        figures << Figure{fill("%1 against greedy, %2 games", side, count),
                          fill("%1, %2", hard.shareText(seat), hard.length()),
                          fill("greedy: %1, %2", greedy.shareText(seat), greedy.length()), "better than greedy",
                          hard.wins[seat] == greedy.wins[seat] ? lastsBetter : hard.wins[seat] > greedy.wins[seat]};
    }
    return figures;
}

/// `station [GAMES]`
QList<Figure> measure(const QStringList& words) {
    const int games = std::max(1, words.value(0, "200").toInt());
    QList<Figure> figures;
    for (int version = 1; version <= 3; ++version)
        for (const Scenario scenario : {Scenario::AsWritten, Scenario::Balanced})
            figures += measureScenario(scenario, version, games);
    const auto milliseconds = [](double ticks) { return QString::number(1000 * ticks / CLOCKS_PER_SEC, 'f', 2); };
    figures << Figure{fill("Processor time of a move, over %1", times.moves),
                      fill("%1 ms on average, %2 ms at most",
                           milliseconds(static_cast<double>(times.total) / static_cast<double>(times.moves)),
                           milliseconds(static_cast<double>(times.longest))),
                      "", "1 s", times.longest < CLOCKS_PER_SEC};
    return figures;
}

const Benchmark stationBenchmark("station", {measure, false});

} // namespace
} // namespace flagplot::benchmark
