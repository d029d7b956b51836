#pragma once

#include "model/reading/messages/text_lines.h"

#include <QDateTime>

#include <functional>
#include <optional>

namespace flagplot {

/// What a conversation is read with.
struct Listener {
    /// Whether this is the name of somebody who may speak. Some headers can be told from other lines only by that.
    std::function<bool(const QString&)> knows = [](const QString&) { return false; };
    /// In the zone that the conversation shows its times in.
    QDateTime now = QDateTime::currentDateTimeUtc();
};

/// How a chat program or a forum says who wrote what follows, and when. It may take several lines.
struct SpeakerLine {
    /// Empty for a notice of the program's own.
    QString author;
    QDateTime sentAt;
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;
    /// Where the message starts, if that is on the last line.
    std::optional<qsizetype> column;
    /// Nothing but a name that the listener knows shows it to be one.
    bool needsName = false;
};

/// The header that has its time on this line, and starts no higher than `top`. `underHeader` says that the conversation
/// so far gives each name a line of its own, so that a time before other words only continues the same speaker.
std::optional<SpeakerLine> readSpeakerLine(const TextLines& lines, qsizetype line, qsizetype top, bool underHeader,
                                           const Listener& listener);
/// "Red: …", as in a transcript that somebody typed, for a name that the listener knows.
std::optional<SpeakerLine> readSpeakerLabel(const TextLines& lines, qsizetype line, const Listener& listener);
/// A button, a rank or a line of a profile, which is copied with a forum's page.
bool isPageFurniture(const QString& line);

/// "GM", "Referee", "Morgan (GM)", or what a chat program calls its own user.
bool isGameMaster(const QString& author);

} // namespace flagplot
