#include "model/campaign/speakers.h"

#include "model/core/name_index.h"
#include "model/core/text.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

QString addressIn(const QString& author) {
    static const QRegularExpression address(R"([\w.+'-]+@[\w-]+(?:\.[\w-]+)*)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return author.contains('@') ? address.match(author).captured().toLower() : QString();
}

/// Without an address, Discord's number or a tag in brackets.
QString nameIn(QString author) {
    static const QRegularExpression extra(R"(<[^<>]*@[^<>]*>|\[mailto:.*\]|#\d{4}$|(?<=\S) \[\w{1,5}\],?$)");
    return author.remove(extra).remove('"').trimmed();
}

/// "@Red_Leader 🚀" and "red leader" are one handle.
QString handleKey(const QString& handle) {
    if (const QString address = addressIn(handle); !address.isEmpty())
        return address;
    QString key = foldName(nameIn(handle));
    key.removeIf([](QChar c) { return c.isSurrogate(); });
    return key.isEmpty() ? handle.trimmed() : key;
}

/// The players and the GM by their names and handles.
class Directory {
public:
    explicit Directory(const Campaign& campaign) : seats_(campaign.standing().seats) {
        for (int seat = 0; seat < seats_.size(); ++seat) {
            byName_.insert(handleKey(seats_[seat].name), seat);
            for (const QString& handle : campaign.details().handlesOf(seat))
                byHandle_.insert(handleKey(handle), seat);
        }
        for (const QString& handle : campaign.details().handlesOf(gameMaster))
            byHandle_.insert(handleKey(handle), gameMaster);
    }

    [[nodiscard]] int seatOf(const QString& author) const {
        if (author.trimmed().isEmpty())
            return Speaker::unknown;
        for (const QString& key : {handleKey(author), handleKey(nameIn(author))})
            for (const QMultiHash<QString, int>* index : {&byHandle_, &byName_})
                if (const QList<int> found = index->values(key); !found.isEmpty())
                    return found.count(found.first()) == found.size() ? found.first() : Speaker::unknown;
        return isGameMaster(author) ? gameMaster : Speaker::unknown;
    }

    [[nodiscard]] int seatLike(const QString& author) const {
        const QStringList words = wordsIn(nameIn(author) + ' ' + addressIn(author).section('@', 0, 0));
        QList<int> like;
        for (int seat = 0; seat < seats_.size(); ++seat)
            if (const QString first = wordsIn(seats_[seat].name).value(0); first.size() > 2 && words.contains(first))
                like << seat;
        return like.size() == 1 ? like.first() : Speaker::unknown;
    }

private:
    static QStringList wordsIn(const QString& name) {
        static const QRegularExpression border(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
        QStringList words = name.split(border, Qt::SkipEmptyParts);
        std::ranges::transform(words, words.begin(), foldName);
        return words;
    }

    QList<Seat> seats_;
    QMultiHash<QString, int> byName_;
    QMultiHash<QString, int> byHandle_;
};

/// Until the turn before is published, only a conversation that runs on into this turn is surely about two.
void separateEarlierParts(const Campaign& campaign, QList<Speaker>& speakers) {
    if (campaign.turn() == campaign.firstTurn())
        return;
    const QDateTime opened = campaign.now()->openedAt;
    const auto isEarlier = [&](const ConversationPart& part) {
        // A header gives the minute, or only the day.
        const bool isWholeDay = part.sentAt.toLocalTime().time() == QTime(0, 0);
        return part.sentAt.isValid() && part.sentAt.addSecs(isWholeDay ? 24 * 3600 : 60) < opened;
    };
    const auto runsOn = [&](const Speaker& speaker) {
        return std::ranges::any_of(speaker.parts,
                                   [&](const auto& it) { return it.sentAt.isValid() && !isEarlier(it); });
    };
    if (!campaign.now()->isPublished && std::ranges::none_of(speakers, runsOn))
        return;
    for (Speaker& speaker : speakers)
        for (const ConversationPart& part : std::exchange(speaker.parts, {}))
            (isEarlier(part) ? speaker.earlierParts : speaker.parts) << part;
}

} // namespace

bool Speaker::isInChat() const {
    return (parts + earlierParts).first().form == ConversationPart::Form::Chat;
}

Result<QList<Speaker>> speakersIn(const Campaign& campaign, const Message& message, const QDateTime& now) {
    constexpr int mostSpeakers = 100;
    const Directory directory(campaign);
    const Listener listener{[&](const QString& name) { return directory.seatOf(name) != Speaker::unknown; }, now};
    QList<Speaker> speakers;
    std::map<std::tuple<int, int, QString>, qsizetype> places;
    for (const ConversationPart& part : cutConversation(message.text, listener)) {
        const int seat = directory.seatOf(part.author);
        const int relayer = directory.seatOf(part.relayedBy);
        const int relayedBy = relayer >= 0 && relayer != seat ? relayer : Speaker::unknown;
        const auto [place, isNew] = places.try_emplace(
            {seat, relayedBy, seat == Speaker::unknown ? handleKey(part.author) : QString()}, speakers.size());
        if (isNew)
            speakers.append({part.author, seat,
                             seat == Speaker::unknown ? directory.seatLike(part.author) : Speaker::unknown, relayedBy});
        speakers[place->second].parts << part;
        if (speakers.size() > mostSpeakers)
            return from(message.source,
                        {error(fill(Text::tr("This is past the limit of %1 speakers."), mostSpeakers))});
    }
    separateEarlierParts(campaign, speakers);
    return speakers;
}

Message messageFrom(const Message& whole, const QList<ConversationPart>& parts, bool keepsLines) {
    // A header that is kept must be found again without the campaign's names, or its words would be read.
    const bool keepsHeaders = std::ranges::all_of(
        parts, [&](const ConversationPart& it) { return !it.needsName && it.author == parts.first().author; });
    QString text;
    qsizetype done = 0;
    for (const ConversationPart& part : parts) {
        const qsizetype start = keepsHeaders ? part.start : part.bodyStart;
        if (keepsLines)
            text += QString(QStringView(whole.text).sliced(done, start - done).count('\n'), '\n');
        text += QStringView(whole.text).sliced(start, part.end - start);
        done = part.end;
    }
    Message message = whole;
    if (text != whole.text && whole.original.isEmpty())
        message.original = whole.text.toUtf8();
    message.text = text;
    message.author = parts.last().author;
    message.sentAt = parts.last().sentAt;
    return message;
}

QString handleOf(const QString& author) {
    return addressIn(author).isEmpty() ? nameIn(author) : addressIn(author);
}

CampaignDetails withHandle(CampaignDetails details, int seat, const QString& handle) {
    const auto isSame = [&](const QString& other) { return handleKey(other) == handleKey(handle); };
    for (QString& other : details.handles)
        if (isSame(other))
            other.clear();
    for (auto& [owner, others] : details.otherHandles)
        others.removeIf(isSame);
    // The first is what reminders call a player by, which an address is not fit for.
    if (seat >= 0 && details.handles.value(seat).isEmpty() && addressIn(handle).isEmpty()) {
        details.handles.resize(std::max<qsizetype>(details.handles.size(), seat + 1));
        details.handles[seat] = handle;
    } else {
        details.otherHandles[seat] << handle;
    }
    return details;
}

} // namespace flagplot
