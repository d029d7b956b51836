#pragma once

#include "model/game/report.h"

#include <QAbstractTableModel>

namespace flagplot {

/// Any game's table, as an item model.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The seat of a row's player, or -1; and a key that sorts B9 before B10.
    static constexpr int seatRole = Qt::UserRole;
    static constexpr int sortRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table);
    [[nodiscard]] const Table& table() const { return table_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Table table_;
};

} // namespace flagplot
