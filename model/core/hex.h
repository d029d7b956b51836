#pragma once

#include <QList>
#include <QString>

#include <array>
#include <compare>
#include <optional>

namespace flagplot {

/// A pointy-top hex, counted from zero at the top left. Odd rows sit half a hex to the right.
/// Hexes compare in reading order. A default hex is nowhere.
struct Hex {
    int row = -1;
    int column = -1;

    [[nodiscard]] constexpr bool isSet() const { return row >= 0 && column >= 0; }
    /// The centre's distance from the left, in half hexes.
    [[nodiscard]] constexpr int halfSteps() const { return 2 * column + (row & 1); }
    static constexpr Hex fromHalfSteps(int row, int halfSteps) { return {row, (halfSteps - (row & 1)) / 2}; }

    friend constexpr auto operator<=>(const Hex&, const Hex&) = default;
};

/// In reading order: north-west, north-east, west, east, south-west, south-east. Some may be off the map.
constexpr std::array<Hex, 6> neighbours(Hex hex) {
    const int left = hex.column - 1 + (hex.row & 1);
    return {{{hex.row - 1, left},
             {hex.row - 1, left + 1},
             {hex.row, hex.column - 1},
             {hex.row, hex.column + 1},
             {hex.row + 1, left},
             {hex.row + 1, left + 1}}};
}

constexpr int distance(Hex a, Hex b) {
    const int down = a.row > b.row ? a.row - b.row : b.row - a.row;
    const int across = a.halfSteps() > b.halfSteps() ? a.halfSteps() - b.halfSteps() : b.halfSteps() - a.halfSteps();
    return across > down ? (across + down) / 2 : down;
}

/// A to Z, then AA, AB…
QString letters(int index);
/// Empty for nowhere.
QString toText(Hex hex);
/// Reads `G5`, `g-5`, `G 5` and `G05`.
std::optional<Hex> parseHex(QStringView text);
/// Sorted hexes as few rectangles: `G9:I17`, or `G9` alone.
QStringList toRectangles(const QList<Hex>& sorted);

} // namespace flagplot
