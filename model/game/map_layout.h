#pragma once

#include "model/core/hex_map.h"

namespace flagplot {

/// What the set-up of every game knows of a player.
struct Homeland {
    QString name;
    QString colour;
    /// In reading order.
    QList<Hex> territory;

    friend bool operator==(const Homeland&, const Homeland&) = default;
};

/// A map and its seats, without any game's pieces.
struct MapLayout {
    HexMap map;
    QList<Homeland> players;

    friend bool operator==(const MapLayout&, const MapLayout&) = default;
};

/// "Player 3", in the third colour.
Homeland newHomeland(int seat);

/// The numbers of seats for which a hex grid has a symmetry that makes every seat the same.
const QList<int>& symmetricSeatCounts();
constexpr int smallestMapSize = 3;
constexpr int largestMapSize = 150;
int usualMapSize(int seats);
/// The same map for the same arguments, on any machine. `size` is how many rows lie north of the centre.
/// It has debris, asteroids and stations, none of them side by side or in a territory.
MapLayout generatedLayout(int seats, int size, quint64 seed);
/// Open space, with the territories side by side: even seats along the south edge, and odd ones along the north.
MapLayout blankLayout(int seats, int rows, int columns);
/// Hexes of both maps whose terrain differs, in reading order.
QList<Hex> changedHexes(const HexMap& before, const HexMap& after);

/// Copies the map, and each seat's name, colour and territory, between a layout and a position. A position has a `map`,
/// and `players` with a `name`, a `colour` and perhaps a `territory`. Whatever else a seat holds is kept.
template <class From, class To>
void copyLayout(const From& from, To& to) {
    to.map = from.map;
    to.players.resize(from.players.size());
    for (qsizetype seat = 0; seat < from.players.size(); ++seat) {
        to.players[seat].name = from.players[seat].name;
        to.players[seat].colour = from.players[seat].colour;
        if constexpr (requires { to.players[seat].territory = from.players[seat].territory; })
            to.players[seat].territory = from.players[seat].territory;
    }
}

template <class Position>
MapLayout layoutOf(const Position& position) {
    MapLayout layout;
    copyLayout(position, layout);
    return layout;
}

} // namespace flagplot
