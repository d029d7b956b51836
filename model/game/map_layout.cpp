#include "model/game/map_layout.h"

#include "model/core/seeded_random.h"
#include "model/core/text.h"
#include "model/game/picture.h"

namespace flagplot {
namespace {

/// From the map's centre, in half hexes across and rows down.
struct Offset {
    int across = 0;
    int down = 0;

    [[nodiscard]] Offset turned() const { return {(across - 3 * down) / 2, (across + down) / 2}; }
};

/// Where a place of the first seat, in the south, lies for each seat.
QList<Offset> images(Offset at, int seats) {
    if (seats == 4)
        return {at, {-at.across, -at.down}, {-at.across, at.down}, {at.across, -at.down}};
    QList<Offset> all;
    for (int sixth = 0; sixth < 6; ++sixth, at = at.turned())
        if (sixth % (6 / seats) == 0)
            all << at;
    return all;
}

class Generator {
public:
    Generator(int seats, int size) : seats_(seats), size_(size), sixSided_(seats % 3 == 0) {
        // The centre sits where a half turn maps every row onto a row.
        halfWidth_ = sixSided_ ? 2 * size : 2 * (size + size / 2 + (seats == 4 ? 1 : 0)) + size % 2;
        centre_ = Hex::fromHalfSteps(size, halfWidth_ + (sixSided_ ? size % 2 : 0));
        layout_.map = HexMap(2 * size + 1, sixSided_ ? 2 * size + 1 : halfWidth_ + 1);
        for (int seat = 0; seat < seats; ++seat)
            layout_.players << newHomeland(seat);
    }

    MapLayout generate(quint64 seed) {
        for (const Hex hex : layout_.map.hexesOf(Terrain::Open))
            layOut(hex);
        for (Homeland& player : layout_.players)
            std::ranges::sort(player.territory);
        SeededRandom random(seed);
        layout_.map.set(centre_, Terrain::Station);
        const QList<Hex> open = layout_.map.hexesOf(Terrain::Open);
        const qsizetype wanted = open.size() / 9;
        for (qsizetype placed = 0, tries = 0; placed < wanted && tries < open.size() * 4; ++tries) {
            const bool station = size_ > 5 && random.below(14) == 0;
            const Terrain rock = placed / seats_ % 2 == 0 ? Terrain::Debris : Terrain::Asteroid;
            placed += scatter(open[random.below(open.size())], station ? Terrain::Station : rock) ? seats_ : 0;
        }
        return layout_;
    }

private:
    [[nodiscard]] Offset offsetOf(Hex hex) const {
        return {hex.halfSteps() - centre_.halfSteps(), hex.row - centre_.row};
    }
    [[nodiscard]] Hex hexAt(Offset at) const {
        return Hex::fromHalfSteps(centre_.row + at.down, centre_.halfSteps() + at.across);
    }

    [[nodiscard]] bool isHome(Offset at) const {
        if (at.down <= size_ - std::max(2, (size_ + 2) / 3))
            return false;
        if (sixSided_)
            return std::abs(at.across) <= at.down - std::max(1, (size_ - 1) / 2);
        return seats_ == 4 ? at.across <= -halfWidth_ / 3 : std::abs(at.across) <= 2 * halfWidth_ / 3;
    }

    void layOut(Hex hex) {
        const Offset at = offsetOf(hex);
        if (sixSided_ ? distance(hex, centre_) > size_ : std::abs(at.across) > halfWidth_)
            layout_.map.set(hex, Terrain::Void);
        else if (const QList<Offset> all = images(at, seats_); isHome(at))
            for (int seat = 0; seat < seats_; ++seat)
                layout_.players[seat].territory << hexAt(all[seat]);
    }

    /// Terrain stays out of territories, and apart, so that it never walls anyone in.
    bool scatter(Hex hex, Terrain terrain) {
        const auto isRough = [&](Hex near) { return isFeature(layout_.map.at(near)); };
        const auto holdsIt = [&](const Homeland& player) { return std::ranges::binary_search(player.territory, hex); };
        if (isRough(hex) || std::ranges::any_of(neighbours(hex), isRough) ||
            std::ranges::any_of(layout_.players, holdsIt))
            return false;
        const QList<Offset> all = images(offsetOf(hex), seats_);
        if (std::ranges::any_of(all, [&](Offset image) { return distance(hexAt(image), hex) == 1; }))
            return false;
        for (const Offset image : all)
            layout_.map.set(hexAt(image), terrain);
        return true;
    }

    int seats_;
    int size_;
    bool sixSided_;
    int halfWidth_ = 0;
    Hex centre_;
    MapLayout layout_;
};

} // namespace

Homeland newHomeland(int seat) {
    return {.name = fill(Text::tr("Player %1"), seat + 1), .colour = defaultColour(seat)};
}

const QList<int>& symmetricSeatCounts() {
    static const QList<int> counts{2, 3, 4, 6};
    return counts;
}

int usualMapSize(int seats) {
    // Large enough for a territory to hold the largest fleet.
    return seats % 3 == 0 ? 9 : 4 + seats / 2;
}

MapLayout generatedLayout(int seats, int size, quint64 seed) {
    return Generator(seats, size).generate(seed);
}

MapLayout blankLayout(int seats, int rows, int columns) {
    MapLayout layout{.map = HexMap(rows, columns)};
    const int depth = std::clamp(rows / 4, 1, 3);
    for (int seat = 0; seat < seats; ++seat) {
        Homeland& player = layout.players.emplace_back(newHomeland(seat));
        const bool south = seat % 2 == 0;
        const int onEdge = (seats + (south ? 1 : 0)) / 2;
        for (int row = south ? rows - depth : 0; row < (south ? rows : depth); ++row)
            for (int column = seat / 2 * columns / onEdge; column < (seat / 2 + 1) * columns / onEdge; ++column)
                player.territory.append({row, column});
    }
    return layout;
}

QList<Hex> changedHexes(const HexMap& before, const HexMap& after) {
    QList<Hex> hexes;
    for (int row = 0; row < after.rows(); ++row)
        for (int column = 0; column < after.columns(); ++column)
            if (const Hex hex{row, column}; before.inBounds(hex) && after.at(hex) != before.at(hex))
                hexes << hex;
    return hexes;
}

} // namespace flagplot
