#pragma once

#include "model/reading/messages/speaker_line.h"

namespace flagplot {

/// What one person sent at one time. The offsets are into the whole text.
struct ConversationPart {
    enum class Form : quint8 { Bare, Chat, Mail, Forward };
    /// Bare for what comes before any header.
    Form form = Form::Bare;
    /// As the header gives it.
    QString author;
    QDateTime sentAt;
    /// The sender of the mail that this was forwarded or pasted in.
    QString relayedBy;
    qsizetype start = 0;
    qsizetype bodyStart = 0;
    qsizetype end = 0;
    /// The words of a mail's subject, if they are the author's own.
    qsizetype subjectStart = 0;
    qsizetype subjectEnd = 0;
    /// Its header would not be found by a listener who knows nobody.
    bool needsName = false;
    /// A forward with `>` before each of its lines.
    bool isIndented = false;
};

/// Cuts what was copied from a chat, a forum or mail into its messages, in order. What a message quotes stays in it.
/// There is always one part at least; between two parts lie only a page's buttons and notices.
QList<ConversationPart> cutConversation(const QString& text, const Listener& listener = {});

} // namespace flagplot
