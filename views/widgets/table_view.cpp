#include "views/widgets/table_view.h"

#include "views/widgets/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace flagplot {

/// Sorts, and adds what the model cannot know of: icons.
class TableView::Badges : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DecorationRole || index.column() != 0)
            return QSortFilterProxyModel::data(index, role);
        const int seat = index.data(TableModel::seatRole).toInt();
        return seat >= 0 && seat < icons.size() ? icons[seat] : QVariant();
    }

    QList<QIcon> icons;
};

TableView::TableView(const QString& id, QWidget* parent)
    : QTreeView(parent), table_(new TableModel(this)), badges_(new Badges(this)) {
    setObjectName(id);
    badges_->setSourceModel(table_);
    badges_->setSortRole(TableModel::sortRole);
    QTreeView::setModel(badges_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    header()->setResizeContentsPrecision(200);
    setSortingEnabled(true);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!following_ && currentRow() != nullptr)
            Q_EMIT picked();
    });
}

void TableView::setTable(const Table& table, const QList<Seat>& seats) {
    const QScopedValueRollback guard(following_, true);
    badges_->icons.clear();
    for (const Seat& seat : seats)
        badges_->icons << seatIcon(static_cast<int>(badges_->icons.size()), seat.colour);
    table_->setTable(table);
    setAccessibleName(table.title);
    for (int column = 0; column < table.columns.size(); ++column) {
        const int heading = fontMetrics().horizontalAdvance(table.columns[column]) + 14;
        setColumnWidth(
            column, std::min(std::max(heading, sizeHintForColumn(column) + 8), fontMetrics().averageCharWidth() * 32));
    }
}

const Table::Row* TableView::currentRow() const {
    const QModelIndex index = badges_->mapToSource(selectionModel()->selectedRows().value(0));
    return index.isValid() ? &table_->table().rows[index.row()] : nullptr;
}

void TableView::selectRow(const std::function<bool(const Table::Row&)>& wanted) {
    const QScopedValueRollback guard(following_, true);
    const QList<Table::Row>& rows = table_->table().rows;
    const auto found = std::ranges::find_if(rows, wanted);
    if (found == rows.end())
        clearSelection();
    else
        setCurrentIndex(badges_->mapFromSource(table_->index(static_cast<int>(found - rows.begin()), 0)));
}

void TableView::shareSelection(CampaignViewModel& viewModel) {
    connect(this, &TableView::picked, &viewModel,
            [this, &viewModel] { viewModel.select({currentRow()->id, currentRow()->hex, currentRow()->seat}); });
    connect(&viewModel, &CampaignViewModel::selectionChanged, this, [this, &viewModel] {
        const Selection& selection = viewModel.selection();
        selectRow([&](const Table::Row& row) {
            return row.id.isEmpty() ? row.seat == selection.seat : row.id == selection.id;
        });
    });
}

void TableView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!table_->table().rows.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace flagplot
