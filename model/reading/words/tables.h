#pragma once

#include "model/reading/words/lexer.h"

namespace flagplot::reading {

enum class Column : quint8 { Unit, Hp, Start, End, Orders, Attack, Move, Retreat, Build, Notes, Unknown };

struct Cell {
    Column column = Column::Unknown;
    int start = 0;
    int end = 0;
};

/// A unit's row of a table, by where it stands in the text.
struct TableRow {
    int start = 0;
    int end = 0;
    QList<Cell> cells;
};

using Rows = QList<TableRow>;

/// Finds cells with any usual separator, under headings in any order. It blanks the headings and the cells' quotes.
Rows takeTables(QString& text, const Lexer& lexer);
/// The lexemes of a whole text, in which each row is a `verb::Listed` and then a sentence for each of its orders.
Lexemes lexemesWithRows(const QString& text, Rows rows, const Lexer& lexer, const Grammar& grammar);

} // namespace flagplot::reading
