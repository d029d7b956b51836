#include "model/reading/headings.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/reading/typography.h"
#include "model/reading/written_name.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

/// "Player: Rebels", "Orders for the Rebels, turn 3", "Rebels' turn 3 orders", "TURN 3 - Rebels".
int playerHeading(const QString& line, const NameIndex& players, bool isFirst) {
    static const QRegularExpression label(R"(^\W*(?:player|author|from)\s*[:,;\t])", anyCase);
    static const QRegularExpression furniture(
        R"(\b(?:turn\W{0,3}\d+|orders?|sheet|player|author|fleet|list|for|from|of|the|here|are|my)\b|'s\b|<.*@.*>)",
        anyCase);
    static const QRegularExpression heads(R"(\b(?:orders?|turn\W{0,3}\d+)\b)", anyCase);
    // A name that is called out is not the writer's.
    static const QRegularExpression callsOut(R"(^\s*@|[!?,.]\s*$)");
    const auto labelled = label.match(line);
    if (!labelled.hasMatch() && !line.contains(heads) && (!isFirst || line.contains(callsOut)))
        return -1;
    QString name = line.mid(labelled.hasMatch() ? labelled.capturedEnd() : 0);
    QList<int> found = players.exact(name);
    if (found.isEmpty())
        found = players.exact(name.remove(furniture));
    return found.size() == 1 ? found.first() : -1;
}

} // namespace

Headings readHeadings(const QString& text, const Addressee& addressee) {
    constexpr int linesWithHeadings = 40;
    constexpr qsizetype longestHeading = 160;
    NameIndex players;
    for (int seat = 0; seat < addressee.players.size(); ++seat)
        players.add(addressee.players[seat], seat);
    int number = 0;
    bool isFirst = true;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (++number > linesWithHeadings)
            break;
        const QStringView words = line.trimmed();
        if (words.isEmpty())
            continue;
        const int seat =
            words.size() > longestHeading ? -1 : playerHeading(plainTypography(words.toString()), players, isFirst);
        if (seat >= 0)
            return {seat, number};
        isFirst = false;
    }
    return {};
}

QString sheetHeading(int turn, const QString& player) {
    return fill("TURN %1\nPlayer: %2", turn, written(player));
}

} // namespace flagplot
