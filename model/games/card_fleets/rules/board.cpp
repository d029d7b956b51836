#include "model/games/card_fleets/rules/board.h"

namespace flagplot::cf {

Board::Board(const Position& position) : position_(position), cells_(position.map.size()) {
    for (int index = 0; index < position.ships.size(); ++index)
        put(position.ships[index].hex, index);
}

bool Board::hasEnemyOf(int player, Hex hex) const {
    const int ship = shipAt(hex);
    return ship != none && position_.ships[ship].player != player;
}

QList<Hex> Board::freeHome(int player) const {
    QList<Hex> hexes = position_.players[player].territory;
    hexes.removeIf([&](Hex hex) { return !position_.isPassable(hex) || shipAt(hex) != none; });
    return hexes;
}

QList<Hex> Board::reach(int player, Hex from, int speed, bool hopeful) const {
    QList<Hex> found;
    found.reserve(3 * speed * (speed + 1) + 1);
    found << from;
    cellAt(from).visit = ++searches_;
    for (qsizetype next = 0, steps = 0; steps < speed; ++steps) {
        for (const qsizetype ringEnd = found.size(); next < ringEnd; ++next) {
            const Hex hex = found.at(next);
            if (hasEnemyOf(player, hex) && !(hopeful && isInDoubt(hex)))
                continue;
            for (const Hex near : neighbours(hex))
                if (position_.isPassable(near) && std::exchange(cellAt(near).visit, searches_) != searches_)
                    found << near;
        }
    }
    found.removeIf([&](Hex hex) { return hex == from || (shipAt(hex) != none && !hasEnemyOf(player, hex)); });
    return found;
}

} // namespace flagplot::cf
