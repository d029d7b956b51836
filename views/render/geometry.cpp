#include "views/render/geometry.h"

#include <cmath>

namespace flagplot::geometry {
namespace {

constexpr std::array<QPointF, 6> offsets{{{0, -radius},
                                          {hexWidth / 2, -radius / 2},
                                          {hexWidth / 2, radius / 2},
                                          {0, radius},
                                          {-hexWidth / 2, radius / 2},
                                          {-hexWidth / 2, -radius / 2}}};

int floorOf(double value) {
    return static_cast<int>(std::floor(std::clamp(value, -1e6, 1e6)));
}

} // namespace

QPolygonF corners(Hex hex, double scale) {
    QPolygonF polygon;
    polygon.reserve(offsets.size());
    for (const QPointF offset : offsets)
        polygon << centre(hex) + offset * scale;
    return polygon;
}

QLineF edge(Hex hex, int neighbour) {
    static constexpr std::array<size_t, 6> firstCorner{5, 0, 4, 1, 3, 2};
    const size_t first = firstCorner.at(neighbour);
    return {centre(hex) + offsets.at(first), centre(hex) + offsets.at((first + 1) % offsets.size())};
}

Hex hexAt(QPointF point) {
    const int upper = floorOf((point.y() - radius) / rowHeight);
    const auto inRow = [&](int row) { return Hex{row, floorOf(point.x() / hexWidth - (row & 1) / 2.0)}; };
    const auto away = [&](Hex hex) { return QLineF(centre(hex), point).length(); };
    return away(inRow(upper)) <= away(inRow(upper + 1)) ? inRow(upper) : inRow(upper + 1);
}

QRect wholeOf(const HexMap& map) {
    return {0, 0, map.columns(), map.rows()};
}

QRect regionBetween(Hex a, Hex b) {
    return QRect::span({a.column, a.row}, {b.column, b.row});
}

QRectF boundsOf(const QRect& region) {
    return {region.x() * hexWidth, region.y() * rowHeight, (region.width() + 0.5) * hexWidth,
            region.height() * rowHeight + radius / 2};
}

QRect regionAt(const QRectF& area) {
    return {QPoint(floorOf(area.left() / hexWidth) - 1, floorOf(area.top() / rowHeight) - 1),
            QPoint(floorOf(area.right() / hexWidth) + 1, floorOf(area.bottom() / rowHeight) + 1)};
}

} // namespace flagplot::geometry
