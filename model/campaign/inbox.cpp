#include "model/campaign/inbox.h"

#include "model/campaign/sheets.h"
#include "model/core/text.h"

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

QString questionAbout(const Campaign& campaign, const InboxItem& item, const QStringList& names, bool knowsFiling) {
    const auto words = campaign.game().listWords;
    if (item.seat >= 0 && campaign.now()->owingAnswers().contains(item.seat) && !knowsFiling)
        return fill(Text::tr("%1 owes an answer. If this is it, enter it as you go on with the turn."), names.first());
    if (item.kind == Guess::Kind::Unknown)
        return words != nullptr ? words().askWhat : Text::tr("This does not look like orders. Whose is it?");
    if (item.seat < 0)
        return fill(Text::tr("It is not clear whose this is%1."), names.isEmpty() ? QString() : ": " + anyOf(names));
    if (item.kind == Guess::Kind::Fleet) {
        const bool isWanted =
            campaign.standing().seats[item.seat].needsFleet || (knowsFiling && item.filing == Filing::Replace);
        return isWanted ? QString() : fill(words().askToReplace, names.first());
    }
    if (const Status active = requireActive(*campaign.now(), item.seat); !active)
        return active.problems().first().text;
    const SheetCheck check = checkWith(*campaign.now(), {item.seat, {item.message}, item.filing});
    if (check.refused || campaign.standing().seats[item.seat].needsFleet)
        return fill(Text::tr("This seems to be from %1, and cannot be taken as it stands."), names.first());
    if (check.misdirected)
        return fill(Text::tr("This seems to be from %1, but may not be meant for this turn."), names.first());
    if (campaign.now()->sheet(item.seat).isIn() && !knowsFiling)
        return fill(Text::tr("%1 has already sent orders. Does this amend them, or replace them?"), names.first());
    return {};
}

} // namespace

Guess identify(const Campaign& campaign, const Message& message) {
    Guess guess = campaign.state()->identify(message.text);
    if (guess.seats.size() == 1) {
        // Orders that suit one player and are signed by another may be the other's mistake, so the GM is asked.
        for (const int seat : guess.kind == Guess::Kind::Orders ? campaign.now()->due() : QList<int>())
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

InboxItem sortMessage(const Campaign& campaign, const Message& message, std::optional<Filing> filing) {
    const Guess guess = identify(campaign, message);
    InboxItem item{message, guess.kind, guess.seats.size() == 1 ? guess.seats.first() : -1,
                   filing.value_or(Filing::Replace)};
    QStringList names;
    for (const int seat : guess.seats)
        names << campaign.standing().seats[seat].name;
    item.question = questionAbout(campaign, item, names, filing.has_value());
    return item;
}

} // namespace flagplot
