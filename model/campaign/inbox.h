#pragma once

#include "model/campaign/sheets.h"

namespace flagplot {

/// The inbox's answer for one message: filed under whom, or held with a question.
struct InboxItem {
    Message message;
    Guess::Kind kind = Guess::Kind::Unknown;
    /// -1 unless one player is the likeliest.
    int seat = -1;
    Filing filing = Filing::Replace;
    /// Empty if it can be filed as it is.
    QString question;
};

/// Whose a message is, and what. A handle or a name in its first lines or its file name settles what the game cannot.
Guess identify(const Campaign& campaign, const Message& message);
/// Changes nothing. `filing` answers in advance whether a second message amends the first.
InboxItem sortMessage(const Campaign& campaign, const Message& message, std::optional<Filing> filing = {});

} // namespace flagplot
