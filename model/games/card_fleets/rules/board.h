#pragma once

#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

/// Where the ships stand during a turn, and where each can go. It follows the position's list of ships.
class Board {
public:
    explicit Board(const Position& position);

    /// The ship's index, or `none`.
    [[nodiscard]] int shipAt(Hex hex) const { return position_.map.inBounds(hex) ? cellAt(hex).ship : none; }
    [[nodiscard]] bool hasEnemyOf(int player, Hex hex) const;
    /// P2, in reading order.
    [[nodiscard]] QList<Hex> freeHome(int player) const;
    /// P3 and P4: the hexes on which a move can end, free or an enemy's, nearest first. With `hopeful`, it may lead
    /// through enemies that are under attack.
    [[nodiscard]] QList<Hex> reach(int player, Hex from, int speed, bool hopeful = true) const;
    [[nodiscard]] QList<Hex> reach(const Ship& ship, bool hopeful = true) const {
        return reach(ship.player, ship.hex, position_.cardOf(ship).speed, hopeful);
    }

    void put(Hex hex, int ship) { cellAt(hex).ship = ship; }
    /// Marks a hex whose holder depends on a duel that has not been fought.
    void doubt(Hex hex) { cellAt(hex).isInDoubt = true; }
    [[nodiscard]] bool isInDoubt(Hex hex) const { return cellAt(hex).isInDoubt; }

private:
    struct Cell {
        int ship = none;
        /// The last search that came here.
        int visit = 0;
        bool isInDoubt = false;
    };

    [[nodiscard]] Cell& cellAt(Hex hex) const { return cells_[position_.map.indexOf(hex)]; }

    const Position& position_;
    mutable std::vector<Cell> cells_;
    mutable int searches_ = 0;
};

} // namespace flagplot::cf
