#include "model/games/close_quarters/reading/sheet_table.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/formats/delimited.h"
#include "model/games/close_quarters/orders.h"
#include "model/reading/text_cache.h"

#include <QRegularExpression>

namespace flagplot::cq {
namespace {

using Pattern = QRegularExpression;
constexpr qsizetype mostTableProblems = 500;

enum class Column : quint8 { Unit, Hp, Start, End, Orders, Shoot, Jump, Retreat, Unknown };

Column columnFor(const QString& heading) {
    static const std::array<Pattern, 8> names{
        Pattern("^(ships?(and|or)?(squadrons?)?|squadrons?|units?|vessels?)?(names?)?$"),
        Pattern("^(current)?(hp|hull|hullpoints|hitpoints|health)(left)?$"),
        Pattern("^(start|starting|starts|begin|beginning|current|old|initial|from|origin|at|now)?"
                "(at|on)?(locations?|loc|positions?|pos|hex|hexes)?$"),
        Pattern("^(end|ending|ends|final|finish|new|to|destination|dest)(at|on)?(locations?|loc|positions?|pos|hex|"
                "hexes)?$"),
        Pattern("^(my|turn\\d*|buildshootandmove)?(orders?|actions?|commands?|instructions?|plans?)(thisturn)?$"),
        Pattern("^(shoots?|shot|fires?|attacks?|targets?)(at|on|hex|target)?$"),
        Pattern("^(jumps?|moves?|movement|go)(to)?$"),
        Pattern("^retreats?(to|hex|preference)?$")};
    const QString folded = heading.size() > 40 ? QString() : foldName(heading);
    for (size_t column = 0; column < names.size() && !folded.isEmpty(); ++column)
        if (names.at(column).match(folded).hasMatch())
            return static_cast<Column>(column);
    return Column::Unknown;
}

/// What each cell heads, or nothing if the row is no heading.
QList<Column> columnsOf(const QStringList& cells) {
    // A stray quote shows that the separators were inside a quoted name.
    if (std::ranges::any_of(cells, [](const QString& cell) { return cell.count('"') % 2 == 1; }))
        return {};
    QList<Column> columns;
    for (const QString& cell : cells.mid(0, 40))
        columns << columnFor(cell);
    const qsizetype known = columns.size() - columns.count(Column::Unknown);
    // Of two columns that say where a unit is, the second cannot be guessed at.
    for (qsizetype at = 0; at < columns.size(); ++at)
        if (columns[at] <= Column::End && columns.indexOf(columns[at]) < at)
            columns[at] = Column::Unknown;
    if (known >= 2 && !columns.contains(Column::Unit))
        for (qsizetype at = 0; at < columns.size() && !columns.contains(Column::Unit); ++at)
            if (columns[at] == Column::Unknown && cells[at].size() > 1)
                columns[at] = Column::Unit;
    return known >= 2 && columns.contains(Column::Unit) ? columns : QList<Column>();
}

const Pattern& ordersHeading() {
    static const Pattern pattern(R"(\bBUILD[,\s]+SHOOT[,\s]+(?:AND|&)\s+MOVE\s+ORDERS\b:?)", anyCase);
    return pattern;
}

void blank(QString& text, qsizetype start, qsizetype end) {
    for (qsizetype at = start; at < end; ++at)
        if (text[at] != '\n')
            text[at] = at == start || at == end - 1 ? '.' : ' ';
}

bool saysNothing(const QString& cell) {
    static const Pattern nothing(R"(^(?:[-:.\s]*|none|n/?a|same|stays?|no (?:move|orders?|change))$)", anyCase);
    return (cell.isEmpty() || !cell.back().isDigit()) && nothing.match(cell).hasMatch();
}

class TableFinder {
public:
    TableFinder(const Lexicon& lexicon, const HexMap& map) : lexicon_(lexicon), map_(map) {}

    SheetParts separate(const QString& text) {
        static const Pattern instructions(R"(\(?Write\s+your\s+orders\s+in\s+this\s+space[^)]{0,30}needed\)?)",
                                          anyCase);
        static const Pattern padding(R"([,;\t]{2,}+$)", Pattern::MultilineOption);
        const QChar separator = separatorOf(text);
        parts_.prose = separator.isNull() ? text : readCells(text, separator);
        readRunTogether();
        for (const Pattern* pattern : {&ordersHeading(), &instructions})
            for (const auto& match : pattern->globalMatch(parts_.prose))
                blank(parts_.prose, match.capturedStart(), match.capturedEnd());
        parts_.prose.replace(padding, "");
        readBareRows();
        return parts_;
    }

private:
    static QChar separatorOf(const QString& text) {
        // A quoted heading may run over several lines.
        for (const QChar separator : QStringView(u"\t;,|"))
            for (const Row& row : splitRows(text.left(2'000), separator))
                if (row.cells.filter("\n").size() > 0 && !columnsOf(row.cells).isEmpty())
                    return separator;
        for (const QString& line : text.left(20'000).split('\n'))
            for (const QChar separator : QStringView(u"\t;,|"))
                if (line.contains(separator) && !columnsOf(splitRows(line, separator).first().cells).isEmpty())
                    return separator;
        return {};
    }

    [[nodiscard]] TableRow rowFor(const QString& cell, int line) const {
        TableRow row = unitCells_(cell);
        row.line = line;
        return row;
    }

    [[nodiscard]] TableRow readUnitCell(QString cell) const {
        static const Pattern counted(R"(^\d{1,3}x?\s+(?=\S))");
        static const Pattern remarked(R"(\s*\(([^()]*)\)$)");
        TableRow row;
        cell = cell.simplified();
        if (!isName_(cell))
            cell.remove(counted);
        if (const auto match = remarked.match(cell); match.hasMatch() && !isName_(cell)) {
            row.remark = match.captured(1);
            cell.truncate(match.capturedStart());
        }
        const bool quoted = cell.size() > 2 && cell.startsWith('"') && cell.endsWith('"') && !isName_(cell);
        row.name = quoted ? cell.sliced(1, cell.size() - 2).replace("\"\"", "\"") : cell;
        return row;
    }

    [[nodiscard]] bool canBeAUnit(const QString& name) const {
        return !name.isEmpty() && name.size() < 100 && (isName_(name) || !keynotes_(name).verb);
    }

    QString readCells(const QString& text, QChar separator) {
        QStringList prose;
        QList<Column> columns;
        QStringList headings;
        for (const Row& row : splitRows(text, separator)) {
            while (prose.size() < row.line - 1)
                prose << QString();
            QStringList filled = row.cells;
            filled.removeIf([](const QString& cell) { return cell.isEmpty(); });
            QString line = filled.join(separator == '\t' ? QString(' ') : separator + QString(' '));
            const bool couldHead = filled.size() > 1 && !line.contains(':') &&
                                   (columns.isEmpty() || headings_(filled.first()) != Column::Unknown);
            if (const QList<Column> found = couldHead ? columnsOf(row.cells) : QList<Column>(); !found.isEmpty()) {
                columns = found;
                headings = row.cells;
                line = ".";
            } else if (!columns.isEmpty() && filled.size() > 1) {
                line = readRow(row, columns, headings).value_or(line);
            }
            prose += line.split('\n');
        }
        return prose.join('\n');
    }

    /// The orders in a unit's row, or nothing if it is no such row.
    std::optional<QString> readRow(const Row& cells, const QList<Column>& columns, const QStringList& headings) {
        TableRow row = rowFor(cells.cells.value(columns.indexOf(Column::Unit)), cells.line);
        if (sameName(row.name, "total") && !isName_(row.name))
            return keynotes_(cells.cells.join(' ')).verb ? std::nullopt : std::optional<QString>(".");
        if (!canBeAUnit(row.name) || saysNothing_(row.name))
            return {};
        QStringList orders;
        QStringList conditions;
        QList<qsizetype> unread;
        for (qsizetype at = 0; at < cells.cells.size(); ++at) {
            QString cell = cells.cells[at];
            const Column column = columns.value(at, Column::Unknown);
            // "Jump" under "Action", then "D10" under "Target".
            if (column == Column::Orders && keynotes_(cell).awaitsHex && columns.value(at + 1) != Column::Unit)
                cell += ' ' + cells.cells.value(++at);
            if (column == Column::Unit || saysNothing_(cell) || readCell(column, cell, row, orders))
                continue;
            if (keynotes_(cell).condition)
                conditions << cell;
            else if (keynotes_(cell).verb && (column != Column::Unknown || headings.value(at).isEmpty()))
                orders << cell;
            else if (column != Column::Unknown || keynotes_(cell).negation || speaksOfPlay(cell))
                unread << at;
        }
        if (row.hp < 0 && !row.start.isSet() && !row.end.isSet() && orders.isEmpty() && !isName_(row.name))
            return {};
        for (const qsizetype at : unread.mid(0, std::max<qsizetype>(0, mostTableProblems - parts_.problems.size())))
            parts_.problems << error(fill(Text::tr("“%1” under “%2” was not understood, and was not read."),
                                          excerpt(cells.cells.value(at)), excerpt(headings.value(at))),
                                     row.line);
        // A condition anywhere in a row hangs over all of it, its ending location included.
        if (!conditions.isEmpty() || keynotes_(orders.join(' ')).condition) {
            if (const Hex end = std::exchange(row.end, {});
                end.isSet() && end != row.start && !keynotes_(orders.join(' ')).jump)
                conditions.prepend("to " + toText(end));
            if (!conditions.isEmpty())
                orders = QStringList{
                    (orders + conditions).join(", ").replace('.', ',').replace(';', ',').replace('\n', ' ')};
        }
        parts_.rows << row;
        return orders.isEmpty() ? QString(".") : written(row.name) + ": " + orders.join(". ") + '.';
    }

    /// An order or a hex. The name of an upgrade is neither, though it can be a verb.
    [[nodiscard]] bool speaksOfPlay(const QString& cell) const {
        return !isName_(cell) && (keynotes_(cell).verb || map_.inBounds(parseHex(cell).value_or(Hex{})));
    }

    bool readCell(Column column, const QString& cell, TableRow& row, QStringList& orders) const {
        static const Pattern hp(R"(^(\d{1,3})(?:[.,]0+|E\+00|\s*/\s*\d+|\s*hp)?$)", anyCase);
        const std::optional<Hex> hex = parseHex(cell);
        switch (column) {
        case Column::Hp:
            if (const auto match = hp.match(cell); match.hasMatch())
                row.hp = match.captured(1).toInt();
            return row.hp >= 0;
        case Column::Start:
        case Column::End:
            (column == Column::Start ? row.start : row.end) = hex.value_or(Hex{});
            return hex.has_value();
        case Column::Unknown:
            return false;
        default:
            break;
        }
        static const QStringList verbs{"", "Shoot ", "Jump to ", "Retreat to "};
        if (column != Column::Jump || hex != row.start)
            orders << (keynotes_(cell).verb && !cell.startsWith("mine", Qt::CaseInsensitive)
                           ? cell
                           : verbs[static_cast<int>(column) - static_cast<int>(Column::Orders)] + cell);
        return true;
    }

    /// On a map of up to 26 rows, MC80 is no hex.
    [[nodiscard]] QString hexPattern() const {
        return fill(R"((?:[A-Za-z]{1,%1}[- ]?\d{1,3}\b))", letters(map_.rows() - 1).size());
    }

    bool keep(const QRegularExpressionMatch& match, int line) {
        TableRow row = rowFor(match.captured(1), line);
        if (!canBeAUnit(row.name))
            return false;
        row.hp = match.captured(2).toInt();
        row.start = parseHex(match.capturedView(3)).value_or(Hex{});
        row.end = parseHex(match.capturedView(4)).value_or(Hex{});
        parts_.rows << row;
        return true;
    }

    /// The source's table with only spaces or line breaks between its cells.
    void readRunTogether() {
        static const Pattern heading(R"(SHIPS\s*/\s*SQUADRONS\s+HP\s+STARTING\s+LOCATIONS?\s+ENDING\s+LOCATIONS?)",
                                     anyCase);
        const auto head = heading.match(parts_.prose);
        if (!head.hasMatch())
            return;
        const Pattern row(fill(R"(\G\s*+((?s:.){1,120}?)\s+(\d{1,2})\s+(%1)(?:\s+(%1))?(?=\s|$))", hexPattern()));
        const QString table =
            parts_.prose.left(ordersHeading().match(parts_.prose, head.capturedEnd()).capturedStart());
        qsizetype end = head.capturedEnd();
        qsizetype counted = 0;
        int line = 1;
        for (const auto& match : row.globalMatch(table, end)) {
            line += static_cast<int>(QStringView(table).sliced(counted, match.capturedStart(1) - counted).count('\n'));
            counted = match.capturedStart(1);
            if (!keep(match, line))
                break;
            end = match.capturedEnd();
        }
        blank(parts_.prose, head.capturedStart(), end);
    }

    /// Rows in the source's order that came without their headings.
    void readBareRows() {
        const Pattern row(
            fill(R"(^[| ]*([^:]{1,100}?)[\s,;|]+(\d{1,2})[\s,;|]+(%1)(?:[\s,;|]+(%1))?[\s,;|]*$)", hexPattern()));
        QStringList lines = parts_.prose.split('\n');
        for (int at = 0; at < lines.size(); ++at)
            if (lines[at].size() > 5 && lines[at].size() < 200 && !lines[at].contains(':'))
                if (const auto match = row.match(lines[at]); match.hasMatch() && keep(match, at + 1))
                    lines[at] = ".";
        parts_.prose = lines.join('\n');
    }

    const Lexicon& lexicon_;
    const HexMap& map_;
    SheetParts parts_;
    TextCache<Keynotes> keynotes_{keynotesOf};
    TextCache<bool> isName_{[this](const QString& text) { return lexicon_.isName(text); }};
    TextCache<bool> saysNothing_{saysNothing};
    TextCache<Column> headings_{columnFor};
    TextCache<TableRow> unitCells_{[this](const QString& cell) { return readUnitCell(cell); }};
};

} // namespace

SheetParts separateTable(const QString& text, const Lexicon& lexicon, const HexMap& map) {
    return TableFinder(lexicon, map).separate(text);
}

} // namespace flagplot::cq
