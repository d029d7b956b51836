#include "model/games/close_quarters/maps.h"
#include "model/games/close_quarters/rules/movement.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace flagplot::test {
namespace {

using namespace cq;
using Axial = std::pair<int, int>;
/// A hex's place and terrain, whether it is the viewer's, and which ways are backward for whoever holds it.
using Cell = std::tuple<Axial, Terrain, bool, std::set<Axial>>;

/// Under one of the twelve symmetries of the grid: six turns, each with or without a mirror.
Axial transformed(Hex hex, int symmetry) {
    Axial at{hex.column - hex.row / 2, hex.row};
    if (symmetry >= 6)
        std::swap(at.first, at.second);
    for (int turns = symmetry % 6; turns > 0; --turns)
        at = {-at.second, at.first + at.second};
    return at;
}

Axial operator-(Axial a, Axial b) {
    return {a.first - b.first, a.second - b.second};
}

std::set<Axial> backwardSteps(Edge edge, int symmetry) {
    constexpr Hex middle{2, 2};
    std::set<Axial> steps;
    for (const Hex hex : backwardHexes({.map = HexMap(5, 5), .players = {{.edge = edge}}}, {.hex = middle}))
        steps.insert(transformed(hex, symmetry) - transformed(middle, symmetry));
    return steps;
}

/// The map as a seat finds it, in a form that does not depend on which way up it lies.
std::set<std::set<Cell>> viewOf(const Position& position, int seat) {
    const QList<Hex> hexes = position.map.within({0, 0}, 1000);
    std::set<std::set<Cell>> views;
    for (int symmetry = 0; symmetry < 12; ++symmetry) {
        Axial origin = transformed(hexes.first(), symmetry);
        for (const Hex hex : hexes)
            origin = std::min(origin, transformed(hex, symmetry));
        std::map<Hex, std::set<Axial>> backward;
        for (const Player& player : position.players) {
            const std::set<Axial> steps = backwardSteps(player.edge, symmetry);
            for (const Hex hex : player.territory)
                backward[hex] = steps;
        }
        std::set<Cell> view;
        for (const Hex hex : hexes)
            view.emplace(transformed(hex, symmetry) - origin, position.map.at(hex), position.players[seat].holds(hex),
                         backward[hex]);
        views.insert(view);
    }
    return views;
}

bool isFair(const Position& position) {
    const auto first = viewOf(position, 0);
    for (int seat = 1; seat < position.players.size(); ++seat)
        if (viewOf(position, seat) != first)
            return false;
    return true;
}

qsizetype leastRoom(const Position& position) {
    qsizetype least = position.map.size();
    for (const Player& player : position.players)
        least = std::min<qsizetype>(least, std::ranges::count_if(player.territory, [&](Hex hex) {
                                        return position.map.contains(hex) && position.map.at(hex) != Terrain::Station;
                                    }));
    return least;
}

/// A CR90B at 39 points and thirteen X-Wings at 20.
constexpr int largestFleet = 14;

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shippedMapsAreFairAndRoomy() {
        QList<qsizetype> seats;
        for (const ShippedMap& shipped : shippedMaps()) {
            const Position map = must(readPosition(shippedMapJson(shipped.id)));
            QVERIFY2(isFair(map), qPrintable(shipped.id));
            QVERIFY2(leastRoom(map) >= largestFleet, qPrintable(shipped.id));
            seats << map.players.size();
        }
        QCOMPARE(seats, (QList<qsizetype>{2, 4, 6}));
    }

    void aMapWithOneOddRockOrEdgeIsNotFair() {
        Position rock = must(readPosition(shippedMapJson("duel")));
        Position edge = rock;
        rock.map.set(hexAt("C3"), Terrain::Asteroid);
        edge.players[1].edge = Edge::NorthEast;
        QVERIFY(!isFair(rock));
        QVERIFY(!isFair(edge));
    }

    void generatedMapsAreFair() {
        for (const int seats : symmetricSeatCounts()) {
            for (int size = smallestMapSize; size <= 10; ++size) {
                const Position map = generatedMap(seats, size, size + seats);
                const QByteArray which = fill("%1 seats, size %2", seats, size).toUtf8();
                QCOMPARE(map.players.size(), seats);
                QVERIFY2(isFair(map), which);
                QVERIFY2(leastRoom(map) > 0, which);
                QVERIFY2(must(readPosition(toJson(map))) == map, which);
                for (const Hex hex : map.players.first().territory)
                    QCOMPARE(std::ranges::count_if(map.players, [&](const Player& it) { return it.holds(hex); }), 1);
            }
        }
    }

    void aGeneratedMapOfTheUsualSizeHoldsTheLargestFleet() {
        for (const int seats : symmetricSeatCounts())
            QVERIFY2(leastRoom(generatedMap(seats, usualMapSize(seats), 1)) >= largestFleet, qPrintable(toText(seats)));
    }

    void theSeedDecidesTheTerrain() {
        QVERIFY(generatedMap(4, 5, 7) == generatedMap(4, 5, 7));
        QVERIFY(generatedMap(4, 5, 7).map != generatedMap(4, 5, 8).map);
    }
};

const Suite<MapsTest> mapsSuite(__FILE__);

} // namespace flagplot::test

#include "maps_test.moc"
