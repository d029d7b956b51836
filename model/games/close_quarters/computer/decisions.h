#pragma once

#include "model/core/seeded_random.h"
#include "model/game/game.h"
#include "model/games/close_quarters/rules/board.h"
#include "model/games/close_quarters/rules/fleet.h"

/// The parts of the computer player. Each asks the referee's own judges what is legal.
namespace flagplot::cq {

template <class List>
auto anyOneOf(const List& list, SeededRandom& random) {
    return list[random.below(list.size())];
}

// fleet_choice.cpp

/// Whether the player may deploy or build there, whichever of the pending shifts come off.
bool isSureSite(const Position& position, int player, Hex hex);
/// Empty if the points, the catalogue or the territory allow no fleet.
Fleet chooseFleet(const Position& position, int player, Skill skill, SeededRandom& random);
/// A Mine or Shift order for each such card in a fleet that has just been chosen.
Orders playSetUpCards(const Position& position, int player, SeededRandom& random);
/// For the player's units that are not on the map.
Orders deploy(const Position& position, int player, Skill skill, SeededRandom& random);

// spending.cpp

Orders spendCredits(const Position& position, int player, Skill skill, SeededRandom& random);
/// A use of Ruthless Strategists that hurts the enemy more than it costs.
std::optional<Order> bestRuthless(const Board& board, const Unit& unit);

// tactics.cpp and random_actions.cpp: shots, jumps and retreats, on the board as construction leaves it.

Orders bestActions(const Position& position, int player, SeededRandom& random);
Orders randomActions(const Position& position, int player, SeededRandom& random);

/// Keeps a player's jumps from failing: it knows the hexes on which a friend stands, or may end the turn.
class Berths {
public:
    Berths(const Board& board, int player);

    /// J1: its jump would be void.
    [[nodiscard]] bool mustRetreat(const Unit& unit) const;
    [[nodiscard]] bool isFree(Hex hex) const { return board_.unitOf(player_, hex) == none && !claimed_.contains(hex); }
    void claim(Hex hex) { claimed_.append(hex); }

private:
    const Board& board_;
    int player_;
    QVarLengthArray<Hex, 16> claimed_;
};

} // namespace flagplot::cq
