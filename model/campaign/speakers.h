#pragma once

#include "model/campaign/campaign.h"
#include "model/reading/messages/conversation.h"

namespace flagplot {

/// Somebody who speaks in a message, with all that they say in it.
struct Speaker {
    static constexpr int unknown = -3;

    /// As the message first shows them. Empty for what comes before any header.
    QString author;
    /// The player with that name or handle, `gameMaster`, or `unknown`.
    int seat = unknown;
    /// For an unknown author, the one player whose name is a word of theirs, as Red's is of "red_leader".
    int likeSeat = unknown;
    /// Another player, in whose mail these words came, and who could have made them up.
    int relayedBy = unknown;
    QList<ConversationPart> parts;
    /// What they sent before this turn opened.
    QList<ConversationPart> earlierParts;

    [[nodiscard]] bool isInChat() const;
};

/// In the order in which they first speak. Times that name no zone are in that of `now`, as the GM's own programs show
/// them.
Result<QList<Speaker>> speakersIn(const Campaign& campaign, const Message& message, const QDateTime& now);

/// Some parts of a message as one of their own, from the author of the last and at its time. With `keepsLines`,
/// everything else leaves empty lines, so that a problem names the line of the whole.
Message messageFrom(const Message& whole, const QList<ConversationPart>& parts, bool keepsLines = false);

/// What to remember an author by: the address of a mail's sender, or else the name.
QString handleOf(const QString& author);
/// Makes that the handle of one player, or of `gameMaster`, and of nobody else.
CampaignDetails withHandle(CampaignDetails details, int seat, const QString& handle);

} // namespace flagplot
