#include "model/games/close_quarters/reading/headings.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/formats/post_text.h"

#include <QRegularExpression>

namespace flagplot::cq {
namespace {

using Pattern = QRegularExpression;
constexpr auto anyCase = Pattern::CaseInsensitiveOption;
constexpr qsizetype longestHeading = 120;

int turnHeading(const QString& line) {
    static const QStringList numbers{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    static const QString turn = R"(\b(?:turn|round)\W{0,3}(\d{1,7}|)" + numbers.join('|') + ")";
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
    if (!holds(u"turn") && !holds(u"round") && !holds(u" orders") && !holds(u" moves"))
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
        return none;
    const auto labelled = label.match(line);
    if (!labelled.hasMatch() && !isFirst && !heads.match(line).hasMatch())
        return none;
    QString name = line.mid(labelled.hasMatch() ? labelled.capturedEnd() : 0);
    QList<int> found = players.exact(name);
    if (found.isEmpty())
        found = players.exact(name.remove(furniture));
    return found.size() == 1 ? found.first() : none;
}

} // namespace

Headings readHeadings(const QString& text, const Position& position) {
    constexpr int linesWithPlayerHeadings = 40;
    constexpr int worthReporting = 100;
    NameIndex players;
    for (int seat = 0; seat < position.players.size(); ++seat)
        players.add(position.players[seat].name, seat);

    QStringList namesLikeHeadings = position.playerNames();
    for (const Unit& unit : position.units)
        namesLikeHeadings << unit.name;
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
        if (headings.player == none && at < linesWithPlayerHeadings) {
            headings.player = playerHeading(lines[at], players, isFirst);
            headings.playerLine = at + 1;
        }
        isFirst = isFirst && lines[at].trimmed().isEmpty();
    }
    const bool hasThisTurn = turns.contains(position.turn);
    int section = 0;
    for (int at = 0; at < lines.size(); ++at) {
        section = turns[at] > 0 ? turns[at] : section;
        if (section == 0 || section == position.turn)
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

} // namespace flagplot::cq
