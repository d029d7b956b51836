#pragma once

#include "model/campaign/campaign.h"

namespace flagplot {

/// Whose words these are, and what, where no header says. A handle or a name in their first lines or their file's name
/// settles what the game cannot.
Guess identify(const Campaign& campaign, const Message& message);

/// As if it were all that the player had sent, and whether or not a sheet could be taken now.
SheetCheck checkAlone(const Campaign& campaign, int seat, const Message& message);
/// Whether that player's sheet would make no more of this than of an empty message.
bool isTalk(const Campaign& campaign, int seat, const Message& message);

/// Of a message that the GM says is from this player, the words that are: all of a plain one, and their own parts of a
/// conversation, on the same lines. It refuses where it cannot tell which, unless there is one speaker and `anyway`.
Result<Message> wordsOf(const Campaign& campaign, int seat, const Message& message, bool anyway = false,
                        const QDateTime& now = QDateTime::currentDateTime());

} // namespace flagplot
