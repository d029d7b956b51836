#include "model/games/close_quarters/reading/list_entries.h"

#include "model/formats/delimited.h"
#include "model/games/close_quarters/reading/list_table.h"
#include "model/reading/typography.h"

#include <QRegularExpression>

namespace flagplot::cq {
namespace {

using Pattern = QRegularExpression;
/// No card has a longer name, and patterns stay quick on what is shorter.
constexpr qsizetype longestPiece = 400;

struct Line {
    int number = 0;
    QString text;
};

const QString& labels() {
    static const QString pattern =
        R"((?:name|fleet name|author|player|faction|commander|version|format|gamemode|game mode|)"
        R"((?:assault|defen[sc]e|navigation|campaign|other)(?: objectives?)?|objectives?|)"
        R"((?:total )?points|total|squadrons|ships))";
    return pattern;
}

/// Prices in round brackets with no mark after them, and none of the labels and frames that only sort the cards.
QString withPlainLayout(QString line) {
    static const Pattern squarePrice(R"(\[(\d{1,6}) ?(?:pts?|points)\])", anyCase);
    // Ryan Kingston's builder marks a card whose price or text has changed.
    static const Pattern mark(R"((?:\d|points|pts) ?\)\K ?(?:[!*^?]+|[\p{So}†‡]+))", anyCase);
    static const Pattern force(R"(^\s*\+\+ (?!total)[^()]{0,100}\(([^()\d]{1,60})\).{0,60}\+\+\s*$)", anyCase);
    static const Pattern sum(R"(^\s*\+\+ total:? *\((\d+)\) \+\+\s*$)", anyCase);
    static const Pattern section(
        R"(^\s*\+ (?:ships|squadrons|objectives)(?: \(\d+\))? \+\s*$|^\s*created with battlescribe\b.*)", anyCase);
    static const Pattern role(
        R"(^\W{0,4}\K(?:(?:flag|capital |support |escort )?ship|squadron|escorts?|fighters|upgrades?|title)(?: ?#?\d{1,2})?: *(?=[^\d\s]|\d+ ?x? ?(?!p)[a-z]))",
        anyCase);
    line.replace(squarePrice, "(\\1)").remove(mark);
    if (line.contains("+ ") || line.contains("Created"))
        line.replace(force, "Faction: \\1").replace(sum, "Total: \\1").replace(section, "= 0");
    return line.contains(':') ? line.remove(role) : line;
}

/// A list pasted as one line breaks again before each header and after each price and total.
QList<Line> unfolded(const QString& text) {
    static const Pattern breaks(R"((?<=\s)(?=(?:Author|Faction|Commander|(?<!Total )Points|Total Points):))"
                                R"(|(?<=points\))|(?<=ship cost)|(?<=squadron cost)|Points: *\d+ */ *\d+\K(?= +\S))"
                                R"(|\d\)\K(?= +[•·=+] ))");
    QList<Line> lines;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        if (line.isEmpty())
            continue;
        for (const QString& piece : withPlainLayout(line).split(breaks))
            if (!piece.trimmed().isEmpty())
                lines.append({number, piece});
    }
    return lines;
}

/// Puts back together a record that was split over lines.
QList<Line> rejoined(const QList<Line>& lines) {
    static const Pattern awaitsMore(
        R"(^\s*(?:=|(?:=\s*)?\d+|[-•·+]|\[ *flagship *\]|(?:Author|Faction|Points):)\s*$|\(\s*\d*\s*$)", anyCase);
    static const Pattern continues(R"(^\s*(?:\(\s*\d+[^()]*\)?|\(|total (?:ship|squadron) cost|points\)?)\s*$)",
                                   anyCase);
    static const Pattern header("^\\s*" + labels() + "\\s*:|^\\s*=\\s*\\d+\\s*$", anyCase);
    static const Pattern bareTotal(R"(^\s*=\s*\d+\s*$)");
    QList<Line> joined;
    for (const Line& line : lines) {
        const QString before = joined.isEmpty() ? QString() : joined.last().text;
        const bool isValue =
            !before.trimmed().endsWith(':') || (!line.text.contains('(') && line.number <= joined.last().number + 1);
        const bool joins = !before.isEmpty() && before.size() < longestPiece && line.text.size() < longestPiece &&
                           (continues.match(line.text).hasMatch() ||
                            (awaitsMore.match(before).hasMatch() && !bareTotal.match(before).hasMatch() && isValue &&
                             !header.match(line.text).hasMatch()));
        if (!joins) {
            joined << line;
            continue;
        }
        // A card is found on the line that has its name.
        if (before.trimmed().size() < 3)
            joined.last().number = line.number;
        joined.last().text += ' ' + line.text.trimmed();
    }
    return joined;
}

/// Splits outside brackets.
QStringList splitOutsideBrackets(const QString& text, const Pattern& separator) {
    QStringList parts;
    qsizetype start = 0;
    qsizetype scanned = 0;
    int depth = 0;
    for (const auto& match : separator.globalMatch(text)) {
        for (; scanned < match.capturedStart(); ++scanned)
            depth = std::max(0, depth + (text[scanned] == '(' ? 1 : 0) - (text[scanned] == ')' ? 1 : 0));
        if (depth > 0)
            continue;
        if (match.capturedStart() > start)
            parts << text.sliced(start, match.capturedStart() - start);
        start = match.capturedEnd();
    }
    return parts << text.sliced(start);
}

ListEntry card(QString text, const ListEntry& like) {
    static const Pattern tag(R"(\[\s*flagship\s*\]|\(flagship\)|\[([^\]]*)\])", anyCase);
    static const Pattern price(R"(\(\s*(\d[^()]*)\)\s*$|[\s:=-]+(\d+)\s*(?:points|pts)\.?$)", anyCase);
    static const Pattern leadingCount(
        R"(^(\d{1,9})(?:\s*[x*]\s+|x(?![- ]?wing)|\s+)(?=\S)|^(an?|one|two|three|four|five|six|seven|eight|nine|ten)\s+)",
        anyCase);
    static const Pattern trailingCount(R"(\s+\(?[x*]\s*(\d{1,9})\)?$)", anyCase);
    static const Pattern leadIn(R"(^(?:my (?:fleet|list) is|(?:i|we)(?:'ll| will|'m| am)? )"
                                R"((?:take|taking|bring|bringing|fly|flying|run|running|have|want)|plus|also) )",
                                anyCase);
    static const QStringList numbers{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    ListEntry entry = like;
    text.truncate(longestPiece);
    entry.tag = tag.match(text).captured(1);
    text = text.remove(tag).simplified().remove(leadIn);
    for (int pass = 0; pass < 2; ++pass) {
        if (const auto match = price.match(text); match.hasMatch() && entry.price.isEmpty()) {
            entry.price = match.captured(match.lastCapturedIndex());
            text = text.left(match.capturedStart()).trimmed();
        }
        if (const auto match = trailingCount.match(text); match.hasMatch()) {
            entry.count = match.captured(1).toInt();
            entry.counted = true;
            text.truncate(match.capturedStart());
        }
    }
    if (const auto match = leadingCount.match(text); match.hasMatch()) {
        // In "2 X Wings" the X belongs to the name.
        const bool wing = text.mid(match.capturedEnd()).startsWith("wing", Qt::CaseInsensitive);
        entry.counted = true;
        entry.count = match.lastCapturedIndex() == 1
                          ? match.captured(1).toInt()
                          : static_cast<int>(std::max<qsizetype>(0, numbers.indexOf(match.captured(2).toLower()))) + 1;
        text = text.mid(wing ? match.capturedEnd(match.lastCapturedIndex()) : match.capturedEnd());
    }
    entry.name = text.trimmed();
    while (entry.name.endsWith('.'))
        entry.name.chop(1);
    return entry;
}

/// "ISD2 w/ prox mines", "ISD2 (prox mines)" or "Ship - Upgrade - Upgrade (60)".
void addShipAndUpgrades(QList<ListEntry>& entries, const QString& text, ListEntry like) {
    static const Pattern with(R"(\s+(?:w/|with\s)\s*|\s*\+\s*|:\s+(?!\d))", anyCase);
    static const Pattern dash(R"(\s+-\s(?!\d+\s*p)\s*)", anyCase);
    static const Pattern bracketed(R"(\((?![\s\d]|x\s*\d|com\)|off\)|flagship\))([^()]{1,60})\))", anyCase);
    if (entries.size() > mostEntries)
        return;
    for (QString group : splitOutsideBrackets(text, with)) {
        like.mayQualify = false;
        for (const QString& part : splitOutsideBrackets(group.replace(bracketed, " - \\1"), dash)) {
            if (entries.size() > mostEntries)
                return;
            if (const ListEntry entry = card(part, like); !entry.name.isEmpty()) {
                entries << entry;
                like.attached = like.mayQualify = true;
            }
        }
    }
}

/// A spreadsheet row: a name, and perhaps a count before it and upgrades and a price after it.
QString fromCells(const QString& text, QChar separator) {
    static const Pattern number(R"(^\d+(?:[.,]0+)?$)");
    QStringList cells = splitRows(text, separator).first().cells;
    cells.removeAll(QString());
    const auto isNumber = [&](const QString& cell) { return number.match(cell).hasMatch(); };
    if (cells.size() == 1 || (cells.size() > 1 && cells.first().endsWith(':')))
        return cells.join(' ');
    if (cells.isEmpty() || (separator != '\t' && std::ranges::none_of(cells, isNumber)) || text.contains('(') ||
        bulletLength(text) > 0)
        return text;
    QString row = isNumber(cells.first()) ? cells.takeFirst() + ' ' : QString();
    const QString price = isNumber(cells.last()) ? " (" + cells.takeLast() + ')' : QString();
    return row + cells.join(" + ") + price;
}

} // namespace

QList<ListEntry> listEntries(const QString& text) {
    static const Pattern header("^(" + labels() + R"()\s*(?:\([\d/ ]*\))?\s*(?::\s*(.*))?$)", anyCase);
    static const Pattern objectives(R"(^(objectives?) - (.*))", anyCase);
    static const Pattern total(R"(^=\s*\d|^[-=_~*\s]+$|^!\w+$|^sep=.$)");
    static const Pattern index(R"(^\s*\d+\s*[•·])");
    static const Pattern between(R"(\s?[,;][\s,;]*(?:and\s+)?|\s+(?:and|&|/)\s+)"
                                 R"(|(?<!frig|mk|pts)[.!]\s+(?![\s(-]))",
                                 anyCase);
    QList<ListEntry> entries;
    for (const Line& line : rejoined(unfolded(withTableAsLines(text)))) {
        if (entries.size() > mostEntries)
            break;
        const auto indexed = index.match(line.text);
        const qsizetype bullet = indexed.hasMatch() ? indexed.capturedLength() : bulletLength(line.text);
        QString body = line.text.mid(bullet).trimmed();
        const qsizetype indent =
            std::ranges::find_if_not(line.text, [](QChar c) { return c.isSpace(); }) - line.text.begin();
        ListEntry entry{.line = line.number,
                        .depth = indexed.hasMatch() || bullet == 0 ? 0 : 1 + static_cast<int>(indent)};
        for (const QChar separator : QStringView(u"\t;,"))
            if (body.size() < longestPiece && (body.contains(separator) || body.startsWith('"')))
                body = fromCells(body, separator);

        if (body.isEmpty() || total.match(body).hasMatch()) {
            entry.kind = ListEntry::Kind::Total;
            entries << entry;
        } else if (const auto match = (body.contains(" - ") && !body.contains(':') ? objectives : header).match(body);
                   match.hasMatch()) {
            entry.kind = ListEntry::Kind::Header;
            entry.name = match.captured(1).toLower();
            entry.value = match.captured(2).trimmed();
            entries << entry;
            if (entry.name == "ships" || entry.name == "squadrons")
                for (const QString& part : splitOutsideBrackets(entry.value, between))
                    addShipAndUpgrades(entries, part, {.line = line.number});
        } else {
            // A builder's line is one card, whatever commas and "and"s its name holds.
            const bool fromBuilder =
                indexed.hasMatch() || (body.count('(') == 1 && body.endsWith(')') && entry.depth > 0);
            for (const QString& part : fromBuilder ? QStringList{body} : splitOutsideBrackets(body, between))
                addShipAndUpgrades(entries, part, entry);
        }
    }
    return entries;
}

} // namespace flagplot::cq
