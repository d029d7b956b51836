#include "model/reading/messages/speaker_line.h"

#include "model/reading/messages/message_time.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

QRegularExpression speakerPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool couldBeName(const QString& text) {
    static const QRegularExpression sentence = speakerPattern(R"(^$|^>|: |\t|(?:\S+ +){6}|(?:to|at|on|>) [a-z]\d+\b)");
    return text.size() <= (text.contains('@') ? 120 : 60) && !text.contains(sentence);
}

/// "[28/12/2026, 21:15] Red: …", "28/12/2026, 21:15 - Red: …", "[21:15] <Red> …", or "[28/12/2026 21:15] Red" alone.
std::optional<SpeakerLine> timeThenName(const QString& line, bool underHeader, const Listener& listener) {
    static const QRegularExpression stamped(
        R"(^\s*(?:\[([^\]]{4,40})\]|(\d[^-]{6,30}) [-–] |(\d\d?:\d\d(?::\d\d)?(?: [AP]M)?) )\s*)"
        R"((?:<[@+]?([^<>]{1,60})>\s|([^:]{1,60}):(?:\s|$))?)");
    const auto match = stamped.match(line);
    const auto time = match.hasMatch()
                          ? readMessageTime(match.captured(1) + match.captured(2) + match.captured(3), listener.now)
                          : std::nullopt;
    if (!time || !time->hasClock)
        return {};
    const QString name = (match.captured(4) + match.captured(5)).trimmed();
    SpeakerLine header{.author = name, .sentAt = time->at, .column = match.capturedEnd()};
    if (!name.isEmpty())
        return time->hasDay || !underHeader || listener.knows(name) ? std::optional(header) : std::nullopt;
    if (match.capturedLength(2) > 0)
        return SpeakerLine{.column = match.capturedEnd()};
    header = {.author = line.mid(match.capturedEnd()).trimmed(), .sentAt = time->at};
    return time->hasDay && couldBeName(header.author) ? std::optional(header) : std::nullopt;
}

/// "Red — Today at 21:04", "Post by Red » Mon Dec 28, 2026 9:15 pm", "Red, [28.12.2026 21:15]" or "Red  9:04 PM".
std::optional<SpeakerLine> nameThenTime(const QString& line, const Listener& listener) {
    static const QRegularExpression separator(
        R"((\s*[—»•·]\s*|,? \[|\s{2,}|(?<=\S)(?=(?:Today|Yesterday) at))|\s[-–]\s|,?\s\(?|\t)");
    static const QRegularExpression decoration = speakerPattern(
        R"(^(?:(?:(?:unread )?post ?)?by|(?:beitrag ?)?von|(?:message ?)?par) |^\*\*|\*\*$|\s+(?-i:OP|APP|BOT)$)");
    static const QRegularExpression relative = speakerPattern("^(?:today|yesterday|heute|gestern) ");
    constexpr int mostTries = 8;
    int tries = 0;
    for (const auto& match : separator.globalMatch(line)) {
        if (++tries > mostTries)
            break;
        const QString rest = line.mid(match.capturedEnd());
        const QString name = line.left(match.capturedStart()).remove(decoration).trimmed();
        const bool isMarked = match.capturedLength(1) > 0 || (match.captured().size() == 3 && rest.contains(relative));
        if (!isMarked && !listener.knows(name))
            continue;
        // "Red (21:04): …" has the message on the same line.
        const qsizetype colon = (rest + ' ').indexOf(": ");
        const auto time = readMessageTime(rest.left(colon), listener.now);
        if (time && couldBeName(name) && (time->hasClock || match.captured().contains(u'—')))
            return SpeakerLine{.author = name,
                               .sentAt = time->at,
                               .column = colon < 0 ? std::nullopt : std::optional(match.capturedEnd() + colon + 1),
                               .needsName = !isMarked};
    }
    return {};
}

/// A time on a line of its own, with the name above it, and perhaps a rank or a whole profile between them.
std::optional<SpeakerLine> nameAboveTime(const TextLines& lines, qsizetype line, qsizetype top,
                                         const Listener& listener) {
    static const QRegularExpression frame = speakerPattern(
        R"(^\s*(?:(?:(?:role icon|server tag|op\b|app\b|\[\S{1,5}\],)[^—]*)?—|« (?:reply #\d+ )?on:|posted:?)|»\s*$)");
    static const QRegularExpression follows = speakerPattern(R"(^\s*(?:#[\d,.]+|to me\b.*|an mich|à moi)\s*$)");
    static const QRegularExpression statistic(R"(\d|^Re:|^Joined|^Messages|^Reaction|^Points)");
    constexpr int tallestProfile = 24;
    const auto time = readMessageTime(lines[line].remove(frame), listener.now);
    // The day on which somebody joined is no message's, and a time in brackets continues the same speaker.
    if (!time || lines[line - 1].trimmed() == "Joined" || lines[line - 1] == "[" ||
        lines[line].trimmed().startsWith('['))
        return {};
    SpeakerLine header{.sentAt = time->at, .firstLine = line - 1, .lastLine = line};
    for (qsizetype next = line + 1; next < std::min(lines.count(), line + 8); ++next) {
        if (lines[next].contains(follows))
            header.lastLine = next;
        else if (!lines.isBlank(next) && !isPageFurniture(lines[next]))
            break;
    }
    qsizetype& above = header.firstLine;
    const bool isMarked =
        time->hasClock || header.lastLine > line || lines[line].contains(frame) || lines[line - 1].contains(u'—');
    bool hasRank = lines[line].contains(u'—');
    for (top = std::max(top, line - tallestProfile);
         above >= top && (lines.isBlank(above) || isPageFurniture(lines[above])) &&
         !listener.knows(lines[above].trimmed());
         --above) {
        hasRank = hasRank || (!lines.isBlank(above) && !lines[above].contains(statistic));
    }
    // A member may have a title of their own in place of a rank.
    if (!hasRank && header.lastLine > line && above > top && !listener.knows(lines[above].trimmed()) &&
        listener.knows(lines[above - 1].trimmed()))
        --above;
    header.author = lines[above].trimmed();
    header.needsName = above < line - 1;
    const bool isName = above >= top && isMarked && couldBeName(header.author);
    return isName ? std::optional(header) : std::nullopt;
}

/// phpBB gives the author's profile and the topic's title above the line with the time.
qsizetype topOfProfile(const TextLines& lines, const SpeakerLine& header, qsizetype top) {
    constexpr int tallestProfile = 16;
    bool hasProfile = false;
    for (qsizetype above = header.firstLine - 1; above >= std::max(top, header.firstLine - tallestProfile); --above) {
        hasProfile = hasProfile || lines[above].startsWith("Posts:") || lines[above].startsWith("Beiträge:");
        if (hasProfile && lines[above].trimmed() == header.author)
            return above;
    }
    qsizetype first = header.firstLine;
    while (first > std::max(top, header.firstLine - tallestProfile) && isPageFurniture(lines[first - 1]))
        --first;
    return first;
}

} // namespace

std::optional<SpeakerLine> readSpeakerLine(const TextLines& lines, qsizetype line, qsizetype top, bool underHeader,
                                           const Listener& listener) {
    static const QRegularExpression hasTime = speakerPattern(
        R"(\d[:h]\d\d|\d[-/.]\d+[-/.]\d|\b(?:20\d\d|ago|now|vor|eben|il y a|today|yesterday)\b|^\s*posted )");
    constexpr qsizetype longestHeader = 160;
    const QString text = lines[line];
    if (!text.left(longestHeader).contains(hasTime))
        return {};
    if (auto header = nameAboveTime(lines, line, top, listener))
        return header;
    auto header = timeThenName(text, underHeader, listener);
    if (!header)
        header = nameThenTime(text, listener);
    if (!header)
        return {};
    header->firstLine = header->lastLine = line;
    // Discord also has the time in full, for screen readers.
    if (!header->column && readMessageTime(lines[line + 1], listener.now).value_or(MessageTime()).hasDay)
        ++header->lastLine;
    if (text.contains(u'»'))
        header->firstLine = topOfProfile(lines, *header, top);
    header->needsName = header->needsName || header->firstLine < line;
    return header;
}

std::optional<SpeakerLine> readSpeakerLabel(const TextLines& lines, qsizetype line, const Listener& listener) {
    static const QRegularExpression label(R"(^\s*(?:<([^<>]{1,60})>|\**([^:*>]{1,60})\**:\**)(?:\s|$))");
    const auto match = label.match(lines[line]);
    const QString name = (match.captured(1) + match.captured(2)).trimmed();
    if (name.isEmpty() || !listener.knows(name))
        return {};
    return SpeakerLine{
        .author = name, .firstLine = line, .lastLine = line, .column = match.capturedEnd(), .needsName = true};
}

bool isPageFurniture(const QString& line) {
    static const QRegularExpression furniture = speakerPattern(
        R"(^\s*(?:(?:(?:like|reply|quote|\+ ?quote|report|share|edit|delete|top|logged|bookmark|add bookmark|new|online|)"
        R"(offline|op|app|bot|author|—|nach oben|antworten|zitieren|add reaction|forward|more)\s*)+|)"
        R"((?:[\w-]+ ){0,2}(?:members?|moderator|admin|administrator|newbie|mitglied)|thread starter|)"
        R"((?:joined|messages|posts|reaction score|points|location|registered|contact|beiträge|registriert)(?::.*|\s+\S*\d.*)?|)"
        R"(role icon\b.*|server tag\b.*|\[\S{1,5}\],|reactions:.*|last edited\b.*|re: .*|[\d,.]+|\w{3} \d{1,2}, 20\d\d)\s*$)");
    return line.contains(furniture);
}

bool isGameMaster(const QString& author) {
    static const QRegularExpression title = speakerPattern(
        R"(^\W*(?:the )?(?:gm|game ?master|referee|umpire|spielleiter(?:in)?|you|me)\s*(?:$|[<(\[|#])|[(\[]gm[)\]]|^gm[ _-]|[ _-]gm$)");
    return author.contains(title);
}

} // namespace flagplot
