#include "model/tables/table_model.h"

#include "model/core/text.h"

namespace flagplot {
namespace {

/// Pads each number, so that text sorts as people count.
QString sortKey(const QString& text) {
    QString key;
    QString digits;
    for (const QChar c : text.toCaseFolded() + ' ') {
        if (c.isDigit()) {
            digits += c;
            continue;
        }
        key += digits.isEmpty() ? QString(c) : std::exchange(digits, {}).rightJustified(9, '0') + c;
    }
    return key;
}

} // namespace

void TableModel::setTable(Table table) {
    // With the same shape, views keep their scroll position and selection.
    const bool sameShape = table.columns == table_.columns && table.rows.size() == table_.rows.size();
    if (!sameShape)
        beginResetModel();
    table_ = std::move(table);
    if (!sameShape)
        endResetModel();
    else if (!table_.rows.isEmpty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Table::Row& row = table_.rows[index.row()];
    const QVariant cell = row.cells.value(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cell;
    case Qt::ToolTipRole:
        return plainTip(cell.toString());
    case seatRole:
        return row.seat;
    case sortRole:
        return sortKey(cell.toString());
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? table_.columns.value(section) : QVariant();
}

} // namespace flagplot
