#pragma once

#include "model/core/problem.h"

namespace flagplot::cq {

/// A line of a fleet list, or a part of one, before anything is looked up.
struct ListEntry {
    enum class Kind : quint8 { Header, Card, Total };
    Kind kind = Kind::Card;
    int line = 0;
    /// A card's name, or a header's label.
    QString name;
    QString value;
    int count = 1;
    /// Whatever stood in the brackets after a card, if it held a number.
    QString price;
    /// How deep it is indented or bulleted: an upgrade sits deeper than its ship.
    int depth = 0;
    /// It followed its ship on the same line, after "with" or the like.
    bool attached = false;
};

/// Undoes each builder's layout, and lists that were run together or split over lines.
QList<ListEntry> listEntries(const QString& text);

} // namespace flagplot::cq
