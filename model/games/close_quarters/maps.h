#pragma once

#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

/// A map is a position at turn 1 whose players have a territory and an edge, and nothing else.
struct ShippedMap {
    QString id;
    QString title;
};

QList<ShippedMap> shippedMaps();
QJsonObject shippedMapJson(const QString& id);

/// The numbers of seats for which a hex grid has a symmetry that makes every seat the same.
const QList<int>& symmetricSeatCounts();
constexpr int smallestMapSize = 3;
constexpr int largestMapSize = 150;
int usualMapSize(int seats);
/// The same map for the same arguments, on any machine. `size` is how many rows lie north of the centre.
Position generatedMap(int seats, int size, quint64 seed);
/// Open space, with the seats' territories side by side along the north and south edges.
Position blankMap(int seats, int rows, int columns);
/// The position without its fleets, medals and history: what "Save Map" keeps.
Position mapOnly(const Position& position);
Player newPlayer(int seat);

} // namespace flagplot::cq
