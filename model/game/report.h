#pragma once

#include "model/game/picture.h"

#include <QVariant>

namespace flagplot {

/// An event in words. All text is plain: whoever shows it escapes it.
struct ReportLine {
    enum class Level : quint8 { Heading, Item, Detail };
    Level level = Level::Item;
    QString text;
    QString ruling;
    /// For a roll: its faces, the least face that hits (zero if none does), and what came of it.
    QList<int> faces;
    int hitsOn = 0;
    QString outcome;
    /// A void order, a loss: something that a reader should not miss.
    bool alert = false;
    /// For one player and the GM only.
    bool isPrivate = false;
    /// The same, on the map.
    Overlay marks;
    /// For a heading: the phase that it opens.
    QString phase;
};

struct Table {
    struct Row {
        QVariantList cells;
        /// What selecting the row selects on the map.
        QString id;
        Hex hex;
        int seat = -1;
    };
    QString id;
    QString title;
    QStringList columns;
    QList<Row> rows;
};

struct Ruling {
    QString id;
    QString text;
};

struct Report {
    QString title;
    QString foreword;
    QList<ReportLine> lines;
    Table standings;
    /// What players need for the next turn, and to check the dice.
    QStringList closing;
    QList<Ruling> rulings;
};

} // namespace flagplot
