#pragma once

#include "model/games/close_quarters/orders.h"
#include "model/games/close_quarters/rules/board.h"
#include "model/games/close_quarters/rules/fault.h"

namespace flagplot::cq {

constexpr int usualHit = 4;
constexpr int reluctantHit = 5;
constexpr int diceAgainstMine = 1;
constexpr int diceOfMine = 2;

/// M3: what "larger" compares. HP is that at the start of the turn.
struct Bulk {
    int price = 0;
    int hp = 0;

    friend auto operator<=>(const Bulk&, const Bulk&) = default;
};

/// M3: a key that sorts the largest unit first, and settles every tie.
inline auto largestFirst(const Position& position, int unit, int startingHp) {
    const Unit& it = position.units[unit];
    return std::tuple{-position.classOf(it).price, -startingHp, it.player, unit};
}

/// C2: the dice that a unit rolls at a hex, sight aside.
struct Firepower {
    int printed = 0;
    /// The terrain that shelters the target, or open space.
    Terrain cover = Terrain::Open;
    bool ignoresCover = false;

    [[nodiscard]] int dice() const { return std::max(0, printed - (cover == Terrain::Open || ignoresCover ? 0 : 1)); }
};

Firepower firepower(const Position& position, const Unit& unit, Hex target);
/// C1: whether the unit could shoot an enemy on that hex.
Verdict judgeLineOfFire(const Board& board, const Unit& unit, Hex target);

/// What an order aims at, judged before any damage has landed.
struct Aim {
    Verdict verdict;
    int target = none;
    int mine = none;
    /// The squadron that pays for Ruthless Strategists.
    int victim = none;
};

/// C1 and C6
Aim judgeShot(const Board& board, const Unit& unit, const Order& order);
/// C5
Aim judgeRuthless(const Board& board, const Unit& unit, const Order& order);

} // namespace flagplot::cq
