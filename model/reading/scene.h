#pragma once

#include "model/core/hex_map.h"
#include "model/reading/headings.h"

namespace flagplot::reading {

/// In place of an index into any of a scene's lists.
constexpr int nobody = -1;

/// What one player can see of a position, as far as words can name it. A game fills it in.
struct Scene {
    /// A ship, a force or a module.
    struct Piece {
        QString name;
        int owner = nobody;
        int type = nobody;
        Hex hex;
        /// What tells it from others of its type: the "B" of "TIE/F B".
        QString tag;
        /// A card that it carries and may be called by.
        int title = nobody;
        bool isDamaged = false;
        /// This sheet brings it into play.
        bool isNew = false;
    };

    /// A class of unit, or a card.
    struct Kind {
        QStringList names;
        /// What it shares with others: "ship", "fighter".
        QStringList families;
    };

    /// A planet, or all the hexes of one terrain.
    struct Place {
        QString name;
        QList<Hex> hexes;
    };

    Addressee addressee;
    int seat = 0;
    bool isSetUp = false;
    HexMap map;
    QList<Piece> pieces;
    QList<Kind> types;
    QList<Kind> cards;
    QList<Place> places;
    /// By seat: words such as "rebels", which may fit several players.
    QList<QStringList> sides;
};

} // namespace flagplot::reading
