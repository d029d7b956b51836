#pragma once

#include "model/core/hex_map.h"
#include "model/core/problem.h"
#include "model/games/close_quarters/reading/words.h"

namespace flagplot::cq {

/// A unit as a sheet's table gives it.
struct TableRow {
    int line = 0;
    QString name;
    /// What stands in brackets after the name: "Proximity Mines discarded".
    QString remark;
    int hp = -1;
    Hex start;
    Hex end;
};

struct SheetParts {
    /// All that is not table, on its own lines. Orders that stood in a unit's row are given to that unit.
    QString prose;
    QList<TableRow> rows;
    Problems problems;
};

/// Finds the table: cells with any usual separator under headings in any order, or the source's layout run together.
SheetParts separateTable(const QString& text, const Lexicon& lexicon, const HexMap& map);

} // namespace flagplot::cq
