#pragma once

#include "model/core/limits.h"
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
    bool counted = false;
    /// What stood in square brackets: "flagship", "ARC".
    QString tag;
    /// Whatever stood in the brackets after a card, if it held a number.
    QString price;
    /// How deep it is indented or bulleted: an upgrade sits deeper than its ship.
    int depth = 0;
    /// It followed its ship on the same line, after "with" or the like.
    bool attached = false;
    /// It followed in brackets or after a dash, so it may be the rest of the name before it: "MC80 (Assault)".
    bool mayQualify = false;
};

/// Reading stops soon after this many: a ship, an upgrade and a total for each unit that there may be.
constexpr qsizetype mostEntries = qsizetype{3} * limits::units;

/// Undoes each builder's layout, and lists that were run together or split over lines.
QList<ListEntry> listEntries(const QString& text);

} // namespace flagplot::cq
