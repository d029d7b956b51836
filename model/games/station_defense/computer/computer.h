#pragma once

#include "model/game/game.h"
#include "model/games/station_defense/orders.h"

/// The computer's players. Their only dice are those of the generator that they are given.
namespace flagplot::sd {

/// Each gives a legal move for the side whose turn it is, in a game that is not over.
using Strategy = Move (*)(const Rules& rules, const Field& field, SeededRandom& random);

/// Any kind of move, the risky ones too.
Move randomMove(const Rules& rules, const Field& field, SeededRandom& random);
/// The shortest way to the nearest module, or the shot that destroys the most ships. It takes no risk.
Move greedyMove(const Rules& rules, const Field& field, SeededRandom& random);
/// Expectimax over the dice, among a fixed number of the likeliest moves.
Move searchedMove(const Rules& rules, const Field& field, SeededRandom& random);

/// Plays on until the game ends, or has run that many rounds. Strategies are by seat. The dice and each
/// seat draw on generators of their own, so two games from one seed differ only by their play.
Playout playGame(const Rules& rules, Field field, std::array<Strategy, 2> strategies, int rounds, SeededRandom& random);

} // namespace flagplot::sd
