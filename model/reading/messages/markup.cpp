#include "model/core/text.h"
#include "model/formats/tags.h"
#include "model/reading/messages/eraser.h"

#include <QRegularExpression>
#include <QSet>

namespace flagplot {
namespace {

QRegularExpression markupPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
}

/// In BBCode's brackets or HTML's. The first group is the slash of an end tag, and the second the name.
QRegularExpression tagPattern(const QString& names) {
    return markupPattern(R"((?|\[(/?)()" + names + R"()(?:[=: ][^\]\n]{0,300})?\]|<(/?)()" + names +
                         R"()(?: [^<>\n]{0,300})?>))");
}

void excludeBlocks(Eraser& eraser, const QRegularExpression& tags, const QString& why, bool isUnsure = false) {
    const QString text = eraser.rest();
    int depth = 0;
    qsizetype start = 0;
    for (const auto& tag : tags.globalMatch(text)) {
        const bool closes = tag.capturedLength(1) > 0;
        if (!closes && depth == 0)
            start = tag.capturedStart();
        if (closes && depth == 1)
            eraser.exclude(start, tag.capturedEnd(), why, isUnsure);
        else if (closes && depth == 0)
            eraser.exclude(start, tag.capturedEnd(), Text::tr("This ends with a tag that was never opened."), true);
        depth = std::max(0, depth + (closes ? -1 : 1));
        start = depth == 0 ? tag.capturedEnd() : start;
    }
    if (depth > 0)
        eraser.exclude(start, text.size(), Text::tr("This follows a tag that is never closed."), true);
}

/// At the start of a row a merged cell says whose row it is. Further on, it may or may not be meant for every row.
void readMergedCells(Eraser& eraser) {
    static const QRegularExpression cell =
        markupPattern(R"((^\t*)?("?\[)" + tags::merged + R"(\])(.{0,2000}?)(\[/)" + tags::merged + R"(\]"?)(\t*))");
    qsizetype leadingEnd = -1;
    for (const auto& match : cell.globalMatch(eraser.rest())) {
        if (match.capturedStart(1) < 0 && match.capturedStart() != leadingEnd) {
            eraser.exclude(match.capturedStart(2), match.capturedEnd(4),
                           Text::tr("This cell is merged with the row above, and may be meant for both."), true);
            continue;
        }
        eraser.erase(match.capturedStart(2), match.capturedEnd(2));
        eraser.erase(match.capturedStart(4), match.capturedEnd(4));
        leadingEnd = match.capturedEnd();
    }
}

void warnOfUnread(Eraser& eraser) {
    static const QRegularExpression unread =
        markupPattern(fill(R"(\[(%1|%2)\](.{0,300}?)\[/\1\])", tags::formula, tags::attachment));
    for (const auto& match : unread.globalMatch(eraser.rest())) {
        eraser.exclude(match.capturedStart(), match.capturedEnd());
        eraser.warn(
            match.capturedStart(),
            match.captured(1) == tags::formula
                ? Text::tr("A formula here was saved with no value. Open the file in a spreadsheet, and save it again.")
                : fill(Text::tr("An attachment was not read: %1"), match.captured(2)));
    }
}

/// Makes a row of each `[tr]`, with tabs between its cells, however the tags were laid out.
void layOutTables(Eraser& eraser) {
    static const QRegularExpression tag = tagPattern("tr|td|th");
    const QString text = eraser.rest();
    if (!text.contains("/tr", Qt::CaseInsensitive))
        return;
    qsizetype last = -1;
    for (const auto& match : tag.globalMatch(text)) {
        const bool closes = match.capturedLength(1) > 0;
        const bool isRow = sameName(match.captured(2), "tr");
        const QStringView between =
            last < 0 ? QStringView() : QStringView(text).sliced(last, match.capturedStart() - last);
        const QStringView words = between.trimmed();
        for (const QChar& c : between)
            if (c == '\n' || c == '\t') {
                const qsizetype at = &c - text.data();
                eraser.replace(at, at + 1, c == '\n' && &c > words.begin() && &c < words.end() ? ';' : ' ');
            }
        eraser.replace(match.capturedStart(), match.capturedEnd(), !closes ? ' ' : isRow ? '\n' : '\t');
        last = closes && isRow ? -1 : match.capturedEnd();
    }
}

void eraseTags(Eraser& eraser) {
    static const QRegularExpression tag = tagPattern(
        "b|i|u|url|email|colou?r|size|font|i?code|list|ul|ol|li|center|left|right|indent|i?spoiler|pre|table|tbody|"
        "thead|h[1-6]|heading|highlight|user|mention|plain|tt|strong|em|span|div|p|a");
    static const QRegularExpression item(R"(\[/?\*\])");
    static const QRegularExpression lineBreak = markupPattern(R"(<br ?/?>|\[(?:br|hr)\]|\||$)");
    const QString text = eraser.rest();
    QSet<QString> closed;
    for (const auto& match : tag.globalMatch(text))
        if (match.capturedLength(1) > 0)
            closed << match.captured(2).toLower();
    for (const auto& match : tag.globalMatch(text)) {
        const QString name = match.captured(2).toLower();
        const bool endsLine = match.capturedLength(1) > 0 && (name == "li" || name == "p" || name == "div");
        if (closed.contains(name))
            eraser.replace(match.capturedStart(), match.capturedEnd(), endsLine ? ';' : ' ');
    }
    for (const auto& match : item.globalMatch(text))
        eraser.replace(match.capturedStart(), match.capturedEnd(), u'•');
    if (!text.contains("<br", Qt::CaseInsensitive) && !text.contains("r]", Qt::CaseInsensitive))
        return;
    bool isInCell = false;
    for (const auto& match : lineBreak.globalMatch(text)) {
        if (match.capturedLength() > 1)
            eraser.replace(match.capturedStart(), match.capturedEnd(), isInCell ? ';' : '\n');
        else
            isInCell = match.capturedLength() == 1;
    }
}

/// Of each match, the first and the last group.
void erasePairs(Eraser& eraser, const QRegularExpression& pair) {
    for (const auto& match : pair.globalMatch(eraser.rest()))
        for (const int group : {1, 2})
            eraser.erase(match.capturedStart(group), match.capturedEnd(group));
}

} // namespace

void excludeTagged(Eraser& eraser) {
    static const QRegularExpression quotes = tagPattern("quote|blockquote");
    static const QRegularExpression struck = markupPattern(R"((?|\[(/?)(?:s|strike|del)\]|<(/?)(?:s|strike|del)>))");
    static const QRegularExpression hidden = markupPattern(R"(\[(/?))" + tags::hidden + R"(\])");
    static const QRegularExpression tildes(
        R"(~~[^~]{1,2000}~~|(?<![\w~])~(?=[^\s~])[^~\n]{1,500}(?<=\S)~(?![\w~])|(?:[^\x{336}\n]\x{336} ?)+)");
    static const QRegularExpression comment(R"((?<!\S)/\*(?:[^*]|\*(?!/)){1,2000}+\*/|<!--[^>]{0,2000}-->)");
    const QString whyStruck = Text::tr("Struck-out words were not read.");
    excludeBlocks(eraser, quotes, Text::tr("A quoted message was not read."));
    excludeBlocks(eraser, struck, whyStruck);
    for (const auto& match : tildes.globalMatch(eraser.rest()))
        eraser.exclude(match.capturedStart(), match.capturedEnd(), whyStruck);
    for (const auto& match : comment.globalMatch(eraser.rest()))
        eraser.exclude(match.capturedStart(), match.capturedEnd(), Text::tr("This is commented out."), true);
    warnOfUnread(eraser);
    excludeBlocks(eraser, hidden, Text::tr("This was hidden in the file."), true);
    readMergedCells(eraser);
}

void eraseMarkup(Eraser& eraser) {
    static const QRegularExpression marks = markupPattern(
        R"(```(?:(?:te?xt|plain\w*|md|markdown|ya?ml|ini|[ct]sv|css|diff|fix|json|js|py|python|cp*|bash|sh|ansi)$)?|`|)"
        R"(\*\*+|__+|^ *(?:#{1,6}|-#)(?= )|<(?:@[!&]?|#)\d+>|<a?:\w+:\d+>|(?<!\w)@(?:gm|everyone|here)\b[,:]?|)"
        R"(\((?:edited|bearbeitet|modifié)\)|<(?:this message was edited|media omitted)>|)"
        R"(^ *\[\d\d?:\d\d(?:.?[ap]m)?\](?:\w+day, .{10,30}\d:\d\d(?:.?[ap]m)?)?)");
    static const QRegularExpression emphasis(R"((?<![\w*\\])([*_])(?=[^\s*_])[^\n*]{0,300}?[^\s*\\](\1)(?![\w*]))");
    // A line that starts with one bar is a row of a table, whose empty cells look like a spoiler.
    static const QRegularExpression spoiler =
        markupPattern(R"(^ *\|(?!\|).*(*SKIP)(*FAIL)|(?<![\w|])(\|\|)[^|]{1,2000}(\|\|)(?![\w|]))");
    static const QRegularExpression escape(R"(\\(?=[^\w\s]|_)|&(nbsp|amp|gt|lt|quot|#39);)");
    static const QStringList entities{"nbsp", "amp", "gt", "lt", "quot", "#39"};
    constexpr QChar zeroWidthSpace{0x200b};
    layOutTables(eraser);
    eraseTags(eraser);
    for (const auto& match : marks.globalMatch(eraser.rest()))
        eraser.erase(match.capturedStart(), match.capturedEnd());
    erasePairs(eraser, spoiler);
    erasePairs(eraser, emphasis);
    // These stand inside words, which a space would split.
    for (const auto& match : escape.globalMatch(eraser.rest())) {
        eraser.erase(match.capturedStart(), match.capturedEnd(), zeroWidthSpace);
        if (const qsizetype entity = entities.indexOf(match.captured(1)); entity >= 0)
            eraser.replace(match.capturedStart(), match.capturedStart() + 1, QStringView(u" &><\"'")[entity]);
    }
}

} // namespace flagplot
