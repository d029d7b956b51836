#pragma once

#include "model/core/progress.h"
#include "model/game/game.h"
#include "model/games/close_quarters/position.h"

/// What the orders now in are likely to bring, from many runs of the referee with dice of its own.
namespace flagplot::cq {

constexpr int usualRuns = 10'000;
constexpr int mostRuns = 10'000'000;

/// Chances are from 0 to 1.
struct UnitForecast {
    /// It is destroyed, or goes with its eliminated player.
    double lost = 0;
    /// It survives, and has retreated this turn, been unable to, or owes a retreat next turn.
    double retreats = 0;
    /// On average, with zero where it is lost.
    double hp = 0;
};

struct PlayerForecast {
    /// Those gained this turn, on average.
    double medals = 0;
    double eliminated = 0;
    double wins = 0;
};

struct Forecast {
    int runs = 0;
    quint64 seed = 0;
    /// As fire begins: with what this turn deploys and launches.
    Position board;
    /// In the order of the board's lists.
    QList<UnitForecast> units;
    QList<PlayerForecast> players;
};

struct ForecastRequest {
    Position position;
    /// By seat: a sheet and its amendments.
    QList<QList<Message>> sheets;
    int runs = usualRuns;
    quint64 seed = 1;
    /// Zero for all cores. The result is the same on any number.
    int threads = 0;
};

Result<Forecast> forecast(const ForecastRequest& request, Progress& progress);

} // namespace flagplot::cq
