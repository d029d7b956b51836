#pragma once

#include <QDateTime>

#include <optional>

namespace flagplot {

struct MessageTime {
    /// Invalid where the words cannot be placed, as with "today at 21:04" read in the morning.
    QDateTime at;
    /// Without a time of day, `at` is the start of the day.
    bool hasClock = false;
    bool hasDay = false;
};

/// "Today at 9:04 PM", "28.12.2026, 21:15" or "3 hours ago", in English, German or French; nothing if the text is more
/// than a time. It is in the zone of `now` unless it names one. Of two readings of 01/02, the latest past one counts.
std::optional<MessageTime> readMessageTime(const QString& text, const QDateTime& now);

} // namespace flagplot
