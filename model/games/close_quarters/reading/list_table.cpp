#include "model/games/close_quarters/reading/list_table.h"

#include "model/core/name_index.h"
#include "model/formats/delimited.h"

#include <QRegularExpression>

#include <array>

namespace flagplot::cq {
namespace {

using Pattern = QRegularExpression;

enum class ListColumn : quint8 { Class, Upgrade, Count, Price, Remark, Unknown };

ListColumn listColumnFor(const QString& heading) {
    static const std::array<Pattern, 5> names{
        Pattern("^(ships?(and|or)?(squadrons?)?|squadrons?|units?|cards?|class|name)$"),
        Pattern("^(upgrades?|titles?|equipment)\\d?$"), Pattern("^(qty|quantity|count|number|amount|howmany)$"),
        Pattern("^(total)?(points|pts|cost|price|credits|total)(each)?$"),
        Pattern("^(notes?|comments?|size|hp|hull|speed|faction)$")};
    const QString folded = foldName(heading.left(40));
    for (size_t column = 0; column < names.size(); ++column)
        if (names.at(column).match(folded).hasMatch())
            return static_cast<ListColumn>(column);
    return ListColumn::Unknown;
}

/// What each cell heads, or nothing if the row is no heading.
QList<ListColumn> listColumnsOf(const QStringList& cells) {
    QList<ListColumn> columns;
    for (const QString& cell : cells.mid(0, 40))
        columns << listColumnFor(cell);
    const bool heads = columns.contains(ListColumn::Class) && columns.size() - columns.count(ListColumn::Unknown) > 1;
    return heads ? columns : QList<ListColumn>();
}

/// A cell under an unknown heading that may be an upgrade or a count is kept, so that it is read or reported.
QString lineFor(const QStringList& cells, const QList<ListColumn>& columns) {
    static const Pattern wholeNumber(R"(^x?\s*(\d+)(?:[.,]0+)?(?:E\+00)?\s*(?:x|pts|points)?$)");
    static const Pattern nothing(R"(^(?:[-:]*|none|n/a)$)", Pattern::CaseInsensitiveOption);
    const QString name = cells.value(columns.indexOf(ListColumn::Class)).simplified();
    QString count;
    QString price;
    QStringList cards{name};
    for (qsizetype at = 0; at < cells.size(); ++at) {
        const ListColumn column = columns.value(at, ListColumn::Unknown);
        const QString number = wholeNumber.match(cells[at]).captured(1);
        const bool isRemark = column == ListColumn::Remark || (column == ListColumn::Unknown && number.isEmpty() &&
                                                               columns.contains(ListColumn::Upgrade));
        if (at == columns.indexOf(ListColumn::Class) || isRemark || cells[at].contains(nothing))
            continue;
        if (column == ListColumn::Count && !number.isEmpty())
            count = number + "x ";
        else if (column == ListColumn::Price && !number.isEmpty())
            price = " (" + number + ')';
        else
            cards << cells[at].simplified();
    }
    if (cards.size() == 1 && name.contains(nothing))
        return {};
    if (cards.size() < 3 && (listColumnFor(name) == ListColumn::Price ||
                             (name.isEmpty() && listColumnFor(cards.last()) == ListColumn::Price)))
        return "= 0";
    return count + cards.join(" + ") + price;
}

} // namespace

QString withTableAsLines(const QString& text) {
    constexpr qsizetype linesAboveHeadings = 30;
    QStringList lines = text.split('\n');
    for (qsizetype head = 0; head < std::min(lines.size(), linesAboveHeadings); ++head) {
        for (const QChar separator : QStringView(u"\t;,|")) {
            const QList<ListColumn> columns = listColumnsOf(splitRows(lines[head].left(500), separator).first().cells);
            if (columns.isEmpty())
                continue;
            lines[head].clear();
            for (qsizetype at = head + 1; at < lines.size(); ++at)
                if (lines[at].contains(separator))
                    lines[at] = lineFor(splitRows(lines[at], separator).first().cells, columns);
            return lines.join('\n');
        }
    }
    return text;
}

} // namespace flagplot::cq
