#include "views/publish/pages.h"

#include "model/core/text.h"
#include "views/render/art.h"
#include "views/render/pieces.h"

#include <QPagedPaintDevice>

namespace flagplot {
namespace {

constexpr double footerHeight = 36;
constexpr double cellGap = 22;

/// Narrow columns get what they want, and the others share the rest.
QList<double> columnWidths(const QList<QStringList>& rows, const QFont& font) {
    QList<double> widths(rows.first().size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < widths.size(); ++column)
            widths[column] = std::max(widths[column], labelWidth(row.value(column), font) + cellGap + 2);
    QList<double> sorted = widths;
    std::ranges::sort(sorted);
    double left = Pages::width;
    double most = left;
    for (qsizetype index = 0; index < sorted.size(); ++index) {
        most = left / static_cast<double>(sorted.size() - index);
        if (sorted[index] > most)
            break;
        left -= sorted[index];
    }
    for (double& width : widths)
        width = std::min(width, most);
    return widths;
}

} // namespace

Pages::Pages(QPagedPaintDevice& device, QPainter& on, const PlayerView& own, QString name)
    : painter(on), device_(device), own_(own), name_(std::move(name)),
      bottom_(width * device.height() / device.width() - footerHeight) {
    startPage();
}

double Pages::millimetre() const {
    return width / device_.width() * device_.logicalDpiX() / 25.4;
}

void Pages::startPage() {
    const int seat = own_.guide.seat;
    drawBadge(painter, theme, {.seat = seat}, own_.picture.seats[seat].colour, {28, 32}, 24);
    const double room = width - 100 - std::max(160.0, labelWidth(name_, boardFont(19)));
    text({68, 20}, own_.player, 32, true, width - 260);
    text({68, 54}, own_.picture.title, 19, false, room, theme.faintText);
    drawLabel(painter, {width, 22}, Qt::AlignRight,
              own_.standing.winners.isEmpty() ? fill(Text::tr("Turn %1"), own_.guide.turn) : Text::tr("The end"),
              boardFont(32, true), theme.text);
    drawLabel(painter, {width, 54}, Qt::AlignRight, name_, boardFont(19), theme.faintText);
    drawLabel(painter, {width, bottom_ + footerHeight - 12}, Qt::AlignRight, fill(Text::tr("Page %1"), ++page_),
              boardFont(15), theme.faintText);
    rule(76, theme.text, 2);
    y = 90;
}

void Pages::newPage() {
    device_.newPage();
    startPage();
}

bool Pages::makeRoom(double height) {
    if (height <= roomLeft())
        return false;
    newPage();
    return true;
}

void Pages::rule(double at, const QColor& colour, double thickness) {
    painter.setPen(QPen(colour, thickness));
    painter.drawLine(QPointF(0, at), QPointF(width, at));
}

void Pages::text(QPointF at, const QString& words, int size, bool bold, double room, const QColor& colour) {
    while (size > 4 && labelWidth(words, boardFont(size, bold)) > room)
        --size;
    drawLabel(painter, at, Qt::AlignLeft, words, boardFont(size, bold), colour);
}

double Pages::wrappedHeight(const QString& words, const QFont& font, double room) {
    painter.setFont(font);
    return painter.boundingRect(QRectF(0, 0, room, 1e5), Qt::TextWordWrap, words).height();
}

void Pages::wrapped(const QRectF& area, const QString& words, const QFont& font) {
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(area, Qt::TextWordWrap | Qt::TextDontClip, words);
}

void Pages::paragraph(const QString& words, int size, bool bold, double indent) {
    const double height = wrappedHeight(words, boardFont(size, bold), width - indent);
    makeRoom(height);
    wrapped({indent, y, width - indent, height}, words, boardFont(size, bold));
    y += height + 4;
}

void Pages::heading(const QString& title, double firstItem) {
    makeRoom(50 + firstItem);
    text({0, y + 30}, title, 22, true, width);
    y += 48;
}

void Pages::table(const Table& table) {
    QList<QStringList> rows{table.columns};
    for (const Table::Row& row : table.rows)
        rows << QVariant(row.cells).toStringList();
    const QList<double> widths = columnWidths(rows, boardFont(17, true));
    const auto heightOf = [&](const QStringList& cells) {
        double height = 0;
        for (qsizetype column = 0; column < widths.size(); ++column)
            height =
                std::max(height, wrappedHeight(cells.value(column), boardFont(17, true), widths[column] - cellGap));
        return height + 12;
    };
    const auto print = [&](const QStringList& cells, bool bold) {
        const double height = heightOf(cells);
        double x = 0;
        for (qsizetype column = 0; column < widths.size(); x += widths[column++])
            wrapped({x, y + 6, widths[column] - cellGap, height}, cells.value(column), boardFont(17, bold));
        rule(y += height, bold ? theme.text : theme.grid);
    };
    heading(table.title, 130);
    print(table.columns, true);
    for (const QStringList& cells : rows.sliced(1)) {
        if (makeRoom(heightOf(cells)))
            print(table.columns, true);
        print(cells, false);
    }
}

} // namespace flagplot
