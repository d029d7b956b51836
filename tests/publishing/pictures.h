#pragma once

#include "model/game/picture.h"

/// A picture of each kind, made by hand so that every look is in one.
namespace flagplot::test {

inline QList<Seat> seatsOf(const QStringList& names) {
    QList<Seat> seats;
    for (const QString& name : names)
        seats << Seat{.name = name, .colour = defaultColour(static_cast<int>(seats.size()))};
    return seats;
}

inline Picture cardPicture() {
    Picture picture{.title = "Cards", .map = HexMap(4, 8), .seats = seatsOf({"Ada", "Ben", "Cy"})};
    const QStringList names{"Scout",   "Corvette", "Frigate", "Destroyer", "Cruiser", "Battleship",
                            "Carrier", "Fortress", "Raider",  "Amoeba",    "Drone",   "Lancer"};
    for (int index = 0; index < names.size(); ++index) {
        picture.tokens << Token{.id = names[index],
                                .hex = {index / 6 + 1, index % 6 + 1},
                                .seat = index % 3,
                                .art = "card-" + names[index].toLower(),
                                .label = names[index],
                                .hp = index == 4 ? 1 : 3,
                                .maxHp = 3,
                                .look = Token::Look::Card,
                                .card = {index + 2, index % 4, 3, index % 4 == 1}};
        picture.tokenKinds.append({picture.tokens.last().art, names[index]});
    }
    return picture;
}

inline Picture planetPicture() {
    Picture picture{.title = "Planets",
                    .map = HexMap(5, 9),
                    .seats = seatsOf({"Ada", "Ben", "Cy", "Di"}),
                    .tokenKinds = {{"mech", "Mechs"}},
                    .placeKey = "Income and stock"};
    const QStringList names{"Arden", "Brill", "Castor", "Dunmore", "Eos", "Fenwick's Landing", "Gale", "Hollis"};
    for (int index = 0; index < names.size(); ++index) {
        const Hex hex{index / 4 * 2 + 1, index % 4 * 2 + 1};
        picture.places << Place{hex, names[index], index % 5 - 1, "+4 · 12"};
        for (int force = 0; force < index; ++force)
            picture.tokens << Token{.id = names[index] + QString::number(force),
                                    .hex = hex,
                                    .seat = (index + force + 3) % 4,
                                    .art = "mech",
                                    .label = "Guard",
                                    .look = Token::Look::Force,
                                    .figure = QString::number(3 + 4 * force),
                                    .inOrbit = index < 7 && force % 2 == 1};
    }
    return picture;
}

inline Picture squarePicture() {
    Picture picture{.title = "Squares",
                    .map = HexMap(7, 10, Grid::Squares),
                    .seats = seatsOf({"Anarchy", "Coalition"}),
                    .tokenKinds = {{"anarchy-ship", "Ship"}},
                    .zoneName = "Portal zone"};
    picture.map.set({0, 0}, Terrain::Void);
    picture.map.set({3, 6}, Terrain::Portal);
    picture.zones = {{2, 5}, {2, 6}, {2, 7}, {3, 5}, {3, 7}, {4, 5}, {4, 6}, {4, 7}};
    const QStringList colours{"#3cb44b", "#9b59d0", "#3f7fe8", "#f4f4f4", "#ff9420", "#e5383b"};
    for (int type = 0; type < colours.size(); ++type) {
        const QString number = QString::number(type + 1);
        picture.tokens << Token{.id = number,
                                .hex = picture.zones[type],
                                .seat = 1,
                                .art = "module-" + number,
                                .look = Token::Look::Counter,
                                .figure = number,
                                .colour = colours[type]};
        picture.tokenKinds.append({"module-" + number, "Type " + number});
    }
    for (const Hex hex : QList<Hex>{{0, 1}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {3, 2}, {3, 3}, {5, 1}})
        picture.tokens << Token{.id = toText(hex), .hex = hex, .art = "anarchy-ship", .look = Token::Look::Counter};
    return picture;
}

} // namespace flagplot::test
