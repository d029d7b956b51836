#pragma once

#include <QList>
#include <QStringList>

namespace flagplot {

struct Row {
    /// The line on which it begins, from 1.
    int line = 0;
    QStringList cells;
};

/// Splits CSV or TSV into trimmed cells. A quoted cell may hold separators and line breaks; a quote that does not
/// close at the end of a cell is ordinary text.
QList<Row> splitRows(const QString& text, QChar separator);
/// One row, quoted where it has to be.
QString joinRow(const QStringList& cells, QChar separator);
/// A cell that no spreadsheet takes for a formula, in whole or in part.
QString inertCell(const QString& text);

} // namespace flagplot
