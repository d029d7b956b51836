#include "model/campaign/inbox.h"

#include "model/campaign/campaign.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace flagplot {
namespace {

bool mentions(const QString& text, QString name) {
    if (name.startsWith('@'))
        name.remove(0, 1);
    const QRegularExpression word(R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(name) + R"((?![\p{L}\p{N}]))",
                                  QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && word.match(text).hasMatch();
}

/// Whether a message seems to open with "Ash here" or "Ash:", or to end with "- Ash" or "Thanks, Ash". A first word
/// will do.
bool isSignedBy(const QString& text, const QString& name) {
    using Pattern = QRegularExpression;
    const QString first = name.section(' ', 0, 0);
    const QString who = "(?:" + Pattern::escape(name) + '|' + Pattern::escape(first.size() < 4 ? name : first) + ')';
    const Pattern opening(R"(\A\W*)" + who + R"(\s*:|\b)" + who + R"( here\b|\b(?:this is|it's) )" + who + R"(\b(?!'))",
                          Pattern::CaseInsensitiveOption);
    const Pattern closing(R"(\A\s*(?:[-–—~]+|(?:thanks|cheers|regards|best),?)\s*)" + who + R"(\W*\z)",
                          Pattern::CaseInsensitiveOption);
    const QString body = text.trimmed();
    return body.left(400).section('\n', 0, 0).contains(opening) || body.right(400).section('\n', -1).contains(closing);
}

} // namespace

Guess identify(const Campaign& campaign, const Message& message) {
    Guess guess = campaign.state()->identify(message.text);
    if (guess.seats.size() == 1) {
        // Orders that suit one player and are signed by another may be the other's mistake, so the GM is asked.
        for (const int seat : guess.kind == Guess::Kind::Orders ? campaign.due() : QList<int>())
            if (!guess.seats.contains(seat) && isSignedBy(message.text, campaign.standing().seats[seat].name))
                guess.seats.prepend(seat);
        return guess;
    }
    const QString fileName = QFileInfo(message.source).completeBaseName();
    const QString envelope = fileName + '\n' + message.text.left(400).section('\n', 0, 2);
    // Orders may well end with another player's name, but a fleet list ends with its sender's.
    const QString signature = guess.kind == Guess::Kind::Fleet ? message.text.trimmed().section('\n', -1) : QString();
    QList<int> named;
    for (int seat = 0; seat < campaign.standing().seats.size(); ++seat) {
        const bool fits = guess.seats.isEmpty() || guess.seats.contains(seat);
        if (fits && (mentions(envelope, campaign.details().handles.value(seat)) ||
                     mentions(fileName + '\n' + signature, campaign.standing().seats[seat].name)))
            named << seat;
    }
    if (!named.isEmpty())
        guess.seats = named;
    return guess;
}

} // namespace flagplot
