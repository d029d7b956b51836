#pragma once

#include "model/core/hex_map.h"

#include <QLineF>
#include <QPolygonF>
#include <QRect>

/// Where hexes lie on the board, in units of which a hex is a hundred wide.
namespace flagplot::geometry {

constexpr double hexWidth = 100;
constexpr double rowHeight = 86.60254037844386;
constexpr double radius = rowHeight * 2 / 3;

constexpr QPointF centre(Hex hex) {
    return {hexWidth / 2 * (hex.halfSteps() + 1), radius + rowHeight * hex.row};
}

/// Clockwise from the top.
QPolygonF corners(Hex hex, double scale = 1);
/// The edge shared with each of `neighbours(hex)`.
QLineF edge(Hex hex, int neighbour);
/// It may be off the map.
Hex hexAt(QPointF point);

/// A region is a rectangle of hexes: x is the column, y the row.
QRect wholeOf(const HexMap& map);
QRect regionBetween(Hex a, Hex b);
QRectF boundsOf(const QRect& region);
/// The hexes that may show in that part of the board.
QRect regionAt(const QRectF& area);

inline bool holds(const QRect& region, Hex hex) {
    return region.contains(hex.column, hex.row);
}

} // namespace flagplot::geometry
