#pragma once

#include "model/reading/messages/text_lines.h"

#include <optional>

/// What mail programs and forums write round other people's words, in the languages that they write it in.
namespace flagplot {

struct MailHeader {
    QString from;
    QString date;
    QString subject;
    /// Where the words of the subject start in the text.
    qsizetype subjectStart = 0;
    /// The line after it.
    qsizetype end = 0;

    [[nodiscard]] bool isForward() const;
    /// The subject of a reply or a forward is somebody else's, and may name an earlier turn.
    [[nodiscard]] bool hasOwnSubject() const;
};

/// The From, Date and Subject that start at this line. With `isQuoted` each has `>` before it.
std::optional<MailHeader> readMailHeader(const TextLines& lines, qsizetype first, bool isQuoted = false);

/// The line that starts each mail of an mbox.
bool isMboxLine(const QString& line);
/// "---------- Forwarded message ----------"
bool isForwardLine(const QString& line);
/// "-----Original Message-----"
bool isReplyLine(const QString& line);
/// "On Monday, Red wrote:", "Red said:" or "Quote from: Red", on a line of its own.
bool introducesQuotation(const QString& line);
/// "Click to expand..."
bool endsQuotation(const QString& line);

} // namespace flagplot
