#include "model/reading/headings.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/reading/typography.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

using Pattern = QRegularExpression;
constexpr qsizetype longestHeading = 120;

int turnHeading(const QString& line) {
    static const QStringList numbers{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    // A player may send back a whole message of the GM's, whose heading is in the GM's language.
    static const QString turn = R"(\b(?:turn|round|zug)\W{0,3}(\d{1,7}|)" + numbers.join('|') + ")";
    static const Pattern heading(R"(^\W*(?:[^.!?]{0,40}\b(?:orders?|moves)\b[^.!?]{0,20}?|[^.!?]{1,60}[-,:] ?)?)" +
                                     turn +
                                     R"(\s*(?:$|[^\w\s']|orders?\b|ships\b|sheet\b|for\b|(?<=\t)|(?<= )\S{1,20}:))"
                                     R"(|^[^.!?]{0,70})" +
                                     turn + R"( (?:orders|moves)\b|^\W*t(\d{1,3}) (?:orders|moves)\W*$)",
                                 anyCase);
    if (line.size() < 6)
        return 0;
    const QString opening = line.left(longestHeading);
    const auto holds = [&](QStringView word) { return opening.contains(word, Qt::CaseInsensitive); };
    if (!holds(u"turn") && !holds(u"round") && !holds(u"zug") && !holds(u" orders") && !holds(u" moves"))
        return 0;
    const auto match = heading.match(opening);
    const QString number = match.captured(match.lastCapturedIndex()).toLower();
    return numbers.contains(number) ? static_cast<int>(numbers.indexOf(number)) + 1 : number.toInt();
}

/// "Player: Rebels", "Orders for the Rebels, turn 3", "Rebels' turn 3 orders", "TURN 3 - Rebels".
int playerHeading(const QString& line, const NameIndex& players, bool isFirst) {
    static const Pattern label(R"(^\W*(?:player|author|from)\s*[:,;\t])", anyCase);
    static const Pattern furniture(
        R"(\b(?:turn\W{0,3}\d+|orders?|sheet|player|author|fleet|list|for|from|of|the|here|are|my)\b|'s\b|<.*@.*>)",
        anyCase);
    static const Pattern heads(R"(\b(?:orders?|turn\W{0,3}\d+)\b)", anyCase);
    if (line.size() > longestHeading)
        return -1;
    const auto labelled = label.match(line);
    if (!labelled.hasMatch() && !isFirst && !heads.match(line).hasMatch())
        return -1;
    QString name = line.mid(labelled.hasMatch() ? labelled.capturedEnd() : 0);
    QList<int> found = players.exact(name);
    if (found.isEmpty())
        found = players.exact(name.remove(furniture));
    return found.size() == 1 ? found.first() : -1;
}

} // namespace

Problems Headings::misdirection(const Addressee& addressee, int seat) const {
    Problems wrong;
    if (otherTurn > 0)
        wrong << error(
            fill(Text::tr("This sheet is headed turn %1, but the turn to play is %2."), otherTurn, addressee.turn),
            turnLine);
    if (player >= 0 && player != seat)
        wrong << error(fill(Text::tr("This sheet is headed %1, but was given as from %2."), addressee.players[player],
                            addressee.players[seat]),
                       playerLine);
    return wrong;
}

Headings readHeadings(const QString& text, const Addressee& addressee) {
    constexpr int linesWithPlayerHeadings = 40;
    constexpr int worthReporting = 100;
    NameIndex players;
    for (int seat = 0; seat < addressee.players.size(); ++seat)
        players.add(addressee.players[seat], seat);

    QStringList namesLikeHeadings = addressee.players + addressee.names;
    namesLikeHeadings.removeIf([](const QString& name) {
        return !name.contains("turn", Qt::CaseInsensitive) && !name.contains("round", Qt::CaseInsensitive);
    });
    namesLikeHeadings = namesLikeHeadings.mid(0, 10);

    Headings headings;
    QStringList lines = text.split('\n');
    QList<int> turns;
    bool isFirst = true;
    for (int at = 0; at < lines.size(); ++at) {
        QString line = lines[at];
        for (const QString& name : line.contains('"') ? namesLikeHeadings : QStringList())
            line.remove('"' + plainTypography(name).replace('"', "\"\"") + '"');
        turns << turnHeading(line);
        if (headings.player == -1 && at < linesWithPlayerHeadings) {
            headings.player = playerHeading(lines[at], players, isFirst);
            headings.playerLine = at + 1;
        }
        isFirst = isFirst && lines[at].trimmed().isEmpty();
    }
    const bool hasThisTurn = turns.contains(addressee.turn);
    int section = 0;
    for (int at = 0; at < lines.size(); ++at) {
        section = turns[at] > 0 ? turns[at] : section;
        if (section == 0 || section == addressee.turn)
            continue;
        if (hasThisTurn && turns[at] > 0 && headings.notes.size() < worthReporting)
            headings.notes << warning(fill(Text::tr("This part is headed turn %1, and was not read."), section),
                                      at + 1);
        if (hasThisTurn)
            lines[at].clear();
        else if (headings.otherTurn == 0)
            std::tie(headings.otherTurn, headings.turnLine) = std::pair{section, at + 1};
    }
    headings.text = lines.join('\n');
    return headings;
}

} // namespace flagplot
