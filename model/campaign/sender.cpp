#include "model/campaign/sender.h"

#include "model/campaign/speakers.h"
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

/// Null if it is not clear which is that player.
const Speaker* speakerOf(const Campaign& campaign, int seat, const Message& message, const QList<Speaker>& speakers) {
    QList<const Speaker*> named;
    QList<const Speaker*> alike;
    QList<const Speaker*> strangers;
    for (const Speaker& speaker : speakers) {
        if (speaker.seat == seat)
            named << &speaker;
        else if (speaker.likeSeat == seat)
            alike << &speaker;
        else if (speaker.seat == Speaker::unknown && (speaker.likeSeat < 0 || speakers.size() == 1))
            strangers << &speaker;
    }
    if (!named.isEmpty())
        return std::ranges::min(named, {}, &Speaker::relayedBy);
    if (!alike.isEmpty())
        return alike.size() == 1 ? alike.first() : nullptr;
    // Whoever forwards a mail may add a word. In a chat, the one who only talks may as well be the player.
    if (strangers.size() > 1 && std::ranges::none_of(strangers, &Speaker::isInChat))
        strangers.removeIf([&](const Speaker* it) {
            return campaign.state()->identify(messageFrom(message, it->parts + it->earlierParts).text).kind ==
                   Guess::Kind::Unknown;
        });
    return strangers.size() == 1 ? strangers.first() : nullptr;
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

SheetCheck checkAlone(const Campaign& campaign, int seat, const Message& message) {
    return campaign.state()->check(seat, {message}, campaign.now()->sheet(seat).hints);
}

bool isTalk(const Campaign& campaign, int seat, const Message& message) {
    const auto remarksOn = [&](const SheetCheck& check) {
        QStringList remarks;
        for (const Problem& problem : check.problems)
            if (problem.severity != Severity::Note)
                remarks << problem.text;
        return remarks;
    };
    const SheetCheck check = checkAlone(campaign, seat, message);
    return check.orders.isEmpty() && !check.passes && remarksOn(check) == remarksOn(checkAlone(campaign, seat, {}));
}

Result<Message> wordsOf(const Campaign& campaign, int seat, const Message& message, bool anyway, const QDateTime& now) {
    const Result<QList<Speaker>> speakers = speakersIn(campaign, message, now);
    if (!speakers)
        return speakers.problems();
    const QString name = campaign.standing().seats[seat].name;
    const Speaker* own = speakerOf(campaign, seat, message, *speakers);
    if (own == nullptr && anyway && speakers->size() == 1)
        own = &speakers->first();
    if (own == nullptr) {
        QStringList authors;
        for (const Speaker& speaker : *speakers)
            authors << (speaker.author.isEmpty() ? Text::tr("somebody unnamed") : "“" + handleOf(speaker.author) + "”");
        return from(message.source, {error(fill(Text::tr("This is from %1. If one of them is %2, make that a handle of "
                                                         "%2; or give only the words of %2."),
                                                excerpt(allOf(authors)), name),
                                           1)});
    }
    Problems problems;
    const auto lineOf = [&](const ConversationPart& part) {
        return 1 + static_cast<int>(QStringView(message.text).first(part.start).count('\n'));
    };
    for (const Speaker& other : *speakers) {
        if (&other == own || other.parts.isEmpty())
            continue;
        const SheetCheck check = checkAlone(campaign, seat, messageFrom(message, other.parts));
        const QString text = other.author.isEmpty()
                                 ? Text::tr("What comes before the first name was not read.")
                                 : fill(Text::tr("The words of %1 were not read."), excerpt(other.author));
        const bool mayBeTheirs = other.author.isEmpty() || other.seat == seat;
        const bool matters = other.seat < 0 || mayBeTheirs;
        const bool isOrders = !check.orders.isEmpty() || (mayBeTheirs && (check.misdirected || check.passes));
        problems << (matters && isOrders ? warning : note)(text, lineOf(other.parts.first()));
    }
    if (!own->earlierParts.isEmpty())
        problems << (own->parts.isEmpty()
                         ? warning(fill(Text::tr("This was sent before turn %1 opened."), campaign.turn()), 1)
                         : note(fill(Text::tr("What was sent before turn %1 opened was not read."), campaign.turn()),
                                lineOf(own->earlierParts.first())));
    if (own->relayedBy >= 0)
        problems << warning(
            fill(Text::tr("These words came in a message from %1."), campaign.standing().seats[own->relayedBy].name),
            1);
    return {messageFrom(message, own->parts.isEmpty() ? own->earlierParts : own->parts, true),
            from(message.source, problems)};
}

} // namespace flagplot
