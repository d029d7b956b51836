#include "model/games/close_quarters/maps.h"

#include "model/core/picture.h"
#include "model/core/seeded_random.h"
#include "model/core/text.h"
#include "model/formats/json_document.h"

namespace flagplot::cq {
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

QList<Edge> edgesFor(int seats) {
    using enum Edge;
    if (seats == 3)
        return {South, NorthWest, NorthEast};
    if (seats == 6)
        return {South, SouthWest, NorthWest, North, NorthEast, SouthEast};
    return QList{South, North, South, North}.first(seats);
}

class Generator {
public:
    Generator(int seats, int size) : seats_(seats), size_(size), sixSided_(seats % 3 == 0) {
        // The centre sits where a half turn maps every row onto a row.
        halfWidth_ = sixSided_ ? 2 * size : 2 * (size + size / 2 + (seats == 4 ? 1 : 0)) + size % 2;
        centre_ = Hex::fromHalfSteps(size, halfWidth_ + (sixSided_ ? size % 2 : 0));
        position_.map = HexMap(2 * size + 1, sixSided_ ? 2 * size + 1 : halfWidth_ + 1);
        for (const Edge edge : edgesFor(seats)) {
            position_.players << newPlayer(static_cast<int>(position_.players.size()));
            position_.players.last().edge = edge;
        }
    }

    Position generate(quint64 seed) {
        for (const Hex hex : position_.map.hexesOf(Terrain::Open))
            layOut(hex);
        for (Player& player : position_.players)
            std::ranges::sort(player.territory);
        SeededRandom random(seed);
        position_.map.set(centre_, Terrain::Station);
        const QList<Hex> open = position_.map.hexesOf(Terrain::Open);
        const qsizetype wanted = open.size() / 9;
        for (qsizetype placed = 0, tries = 0; placed < wanted && tries < open.size() * 4; ++tries) {
            const bool station = size_ > 5 && random.below(14) == 0;
            const Terrain rock = placed / seats_ % 2 == 0 ? Terrain::Debris : Terrain::Asteroid;
            placed += scatter(open[random.below(open.size())], station ? Terrain::Station : rock) ? seats_ : 0;
        }
        return position_;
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
            position_.map.set(hex, Terrain::Void);
        else if (const QList<Offset> all = images(at, seats_); isHome(at))
            for (int seat = 0; seat < seats_; ++seat)
                position_.players[seat].territory << hexAt(all[seat]);
    }

    /// Terrain stays out of territories, and apart, so that it never walls anyone in.
    bool scatter(Hex hex, Terrain terrain) {
        const auto isRough = [&](Hex near) { return isFeature(position_.map.at(near)); };
        const auto holdsIt = [&](const Player& player) { return player.holds(hex); };
        if (isRough(hex) || std::ranges::any_of(neighbours(hex), isRough) ||
            std::ranges::any_of(position_.players, holdsIt))
            return false;
        const QList<Offset> all = images(offsetOf(hex), seats_);
        if (std::ranges::any_of(all, [&](Offset image) { return distance(hexAt(image), hex) == 1; }))
            return false;
        for (const Offset image : all)
            position_.map.set(hexAt(image), terrain);
        return true;
    }

    int seats_;
    int size_;
    bool sixSided_;
    int halfWidth_ = 0;
    Hex centre_;
    Position position_;
};

} // namespace

QList<ShippedMap> shippedMaps() {
    return {{"duel", Text::tr("Duel, for 2 players")},
            {"corners", Text::tr("Corners, for 4 players")},
            {"ring", Text::tr("Ring, six-sided, for 6 players")}};
}

QJsonObject shippedMapJson(const QString& id) {
    return jsonResource("close_quarters/maps/" + id + ".json");
}

const QList<int>& symmetricSeatCounts() {
    static const QList<int> counts{2, 3, 4, 6};
    return counts;
}

int usualMapSize(int seats) {
    // Large enough for a territory to hold the largest fleet.
    return seats % 3 == 0 ? 9 : 4 + seats / 2;
}

Position generatedMap(int seats, int size, quint64 seed) {
    return Generator(seats, size).generate(seed);
}

Position blankMap(int seats, int rows, int columns) {
    Position position{.map = HexMap(rows, columns)};
    const int depth = std::clamp(rows / 4, 1, 3);
    for (int seat = 0; seat < seats; ++seat) {
        Player& player = position.players.emplace_back(newPlayer(seat));
        const bool south = seat % 2 == 0;
        const int onEdge = (seats + (south ? 1 : 0)) / 2;
        player.edge = south ? Edge::South : Edge::North;
        for (int row = south ? rows - depth : 0; row < (south ? rows : depth); ++row)
            for (int column = seat / 2 * columns / onEdge; column < (seat / 2 + 1) * columns / onEdge; ++column)
                player.territory.append({row, column});
    }
    return position;
}

Position mapOnly(const Position& position) {
    Position map{.map = position.map, .mines = position.mines};
    for (const Player& player : position.players) {
        Player& seat = map.players.emplace_back(newPlayer(static_cast<int>(map.players.size())));
        std::tie(seat.edge, seat.territory, seat.colour) = std::tie(player.edge, player.territory, player.colour);
    }
    return map;
}

Player newPlayer(int seat) {
    return {.name = fill(Text::tr("Player %1"), seat + 1), .colour = defaultColour(seat)};
}

} // namespace flagplot::cq
