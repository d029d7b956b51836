#include "model/formats/delimited.h"

#include <QRegularExpression>

#include <optional>

namespace flagplot {
namespace {

/// Where the cell ends, if the quote at `open` closes just before that.
std::optional<qsizetype> quotedCellEnd(const QString& text, qsizetype open, QChar separator) {
    qsizetype at = open + 1;
    for (; at < text.size(); ++at) {
        if (text[at] != '"')
            continue;
        if (at + 1 == text.size() || text[at + 1] != '"')
            break;
        ++at;
    }
    if (at == text.size())
        return {};
    for (++at; at < text.size() && text[at] == ' ';)
        ++at;
    if (at == text.size() || text[at] == separator || text[at] == '\n')
        return at;
    return {};
}

} // namespace

QList<Row> splitRows(const QString& text, QChar separator) {
    QList<Row> rows{{.line = 1}};
    int line = 1;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        while (at < text.size() && text[at] == ' ')
            ++at;
        const qsizetype start = at;
        const auto end = at < text.size() && text[at] == '"' ? quotedCellEnd(text, at, separator) : std::nullopt;
        if (end) {
            at = *end;
            QString cell = text.sliced(start + 1, at - start - 1).trimmed().chopped(1);
            line += static_cast<int>(QStringView(text).sliced(start, at - start).count('\n'));
            rows.last().cells << cell.replace("\"\"", "\"").trimmed();
        } else {
            while (at < text.size() && text[at] != separator && text[at] != '\n')
                ++at;
            rows.last().cells << text.sliced(start, at - start).trimmed();
        }
        if (at < text.size() && text[at] == '\n')
            rows << Row{.line = ++line};
    }
    return rows;
}

QString joinRow(const QStringList& cells, QChar separator) {
    QStringList quoted;
    for (QString cell : cells) {
        const bool plain = !cell.contains(separator) && !cell.contains('"') && !cell.contains('\n');
        quoted << (plain ? cell : '"' + cell.replace("\"", "\"\"") + '"');
    }
    return quoted.join(separator);
}

QString inertCell(const QString& text) {
    // A spreadsheet splits a row at its own list separator, whatever the quotes, and may trim or unquote each part.
    static const QRegularExpression formula(R"((?:^|[;,|\t\r\n])[\s"]*\K(?=[=+@-]))");
    const bool opensFormula = !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
    return QString(opensFormula ? '\'' + text : text).replace(formula, "\u200b");
}

} // namespace flagplot
