#pragma once

#include "model/core/hex.h"

#include <algorithm>
#include <cstdlib>

namespace flagplot {

/// How the segment between two hex centres meets another hex. A mere corner is no contact.
struct Contact {
    enum class Kind : quint8 { Inside, LeftEdge, RightEdge };
    Hex hex;
    Kind kind = Kind::Inside;
    /// Distance along the segment, in arbitrary units. The two hexes that share an edge have the same.
    int along = 0;
};

/// Calls `visit` for each contact between two centres, from the first one's row on, until it returns false.
///
/// With x in half hexes and y in thirds of a row, a hex's corners lie at (0, ±2) and (±1, ±1) from its centre.
/// Stretching keeps lines straight, so every test is exact in integers.
template <class Visit>
void traceLine(Hex from, Hex to, Visit visit) {
    const int dx = to.halfSteps() - from.halfSteps();
    const int dy = 3 * (to.row - from.row);
    const int reach = std::max(2 * std::abs(dx), std::abs(dx) + std::abs(dy));
    const bool parallelToEdges = dx == 0 || std::abs(dx) == std::abs(dy);
    const int length = 3 * dx * dx + dy * dy;
    const int spread = (dy == 0 ? std::abs(dx) : reach / std::abs(dy)) + 1;
    const int step = dy < 0 ? -1 : 1;

    for (int row = from.row; row != to.row + step; row += step) {
        const int y = 3 * (row - from.row);
        const int middle = dy == 0 ? 0 : dx * y / dy;
        int x = middle - spread;
        x += (x + from.halfSteps() + row) & 1;
        for (; x <= middle + spread; x += 2) {
            const int aside = dx * y - dy * x;
            const int along = 3 * dx * x + dy * y;
            if (std::abs(aside) > reach || along <= 0 || along >= length)
                continue;
            Contact contact{Hex::fromHalfSteps(row, x + from.halfSteps()), Contact::Kind::Inside, along};
            if (std::abs(aside) == reach) {
                if (!parallelToEdges)
                    continue;
                contact.kind = aside < 0 ? Contact::Kind::LeftEdge : Contact::Kind::RightEdge;
            }
            if (!visit(contact))
                return;
        }
    }
}

} // namespace flagplot
