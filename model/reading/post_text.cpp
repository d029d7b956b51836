#include "model/reading/post_text.h"

#include "model/core/text.h"

#include <QRegularExpression>
#include <QSet>

namespace flagplot {
namespace {

using Pattern = QRegularExpression;

/// Blanks parts of a text without moving the rest, and keeps clear of quoted names.
class Eraser {
public:
    Eraser(const QString& text, const QStringList& names) : text_(text), masked_(text) {
        for (const QString& name : names) {
            const auto isMarkup = [](QChar c) { return QStringView(u"[]*_~`|<>&\\#").contains(c); };
            if (std::ranges::none_of(name, isMarkup))
                continue;
            const QString quoted = '"' + plainTypography(name).replace('"', "\"\"") + '"';
            masked_.replace(quoted, QString(quoted.size(), 'x'), Qt::CaseInsensitive);
        }
    }

    /// The text as it was, with quoted names made harmless, for patterns to search.
    [[nodiscard]] const QString& masked() const { return masked_; }

    void erase(qsizetype start, qsizetype end) {
        for (qsizetype at = start; at < end; ++at)
            if (text_[at] != '\n')
                text_[at] = gone;
    }

    void replace(qsizetype start, qsizetype end, QChar with) {
        if (text_[start] == gone)
            return;
        erase(start, end);
        text_[start] = with;
    }

    [[nodiscard]] QString rest() const { return QString(text_).remove(gone); }

private:
    static constexpr QChar gone{0xffff};
    QString text_;
    QString masked_;
};

/// Counts lines forwards, so that many look-ups cost one pass.
class LineCounter {
public:
    explicit LineCounter(const QString& text) : text_(text) {}
    int at(qsizetype offset) {
        for (; offset_ < offset; ++offset_)
            line_ += text_[offset_] == '\n' ? 1 : 0;
        return line_;
    }

private:
    const QString& text_;
    qsizetype offset_ = 0;
    int line_ = 1;
};

void eraseBlocks(Eraser& eraser, const Pattern& tags, const QString& notice, Problems& notes) {
    LineCounter lines(eraser.masked());
    int depth = 0;
    qsizetype start = 0;
    for (const auto& tag : tags.globalMatch(eraser.masked())) {
        const bool closes = tag.capturedLength(1) > 0;
        if (!closes && depth == 0)
            start = tag.capturedStart();
        const bool closesOutermost = closes && depth == 1;
        depth = std::max(0, depth + (closes ? -1 : 1));
        if (closesOutermost) {
            eraser.erase(start, tag.capturedEnd());
            notes << note(notice, lines.at(start));
        }
    }
    if (depth > 0) {
        eraser.erase(start, eraser.masked().size());
        notes << warning(Text::tr("This tag is never closed, so nothing after it was read."), lines.at(start));
    }
}

void eraseMarkup(Eraser& eraser) {
    static const Pattern tag(R"(\[(/?)(b|i|u|url|email|color|colour|size|font|code|list|ul|ol|li|center|left|right|)"
                             R"(indent|spoiler|pre|table|tr|td|th|h[1-6]|highlight)(?:[=:][^\]\n]{0,200})?\])",
                             anyCase);
    static const Pattern item(R"(\[/?\*\])");
    static const Pattern emphasis(R"(```\w*|`|\*\*+|__+|^[ \t]*#{1,6}(?= )|\\(?=[^\w\s])|)"
                                  R"((?<![\w*])[*_](?=[^\W\d_])|(?<=[\w.:!)])[*_](?![\w*])(?! ?\d))",
                                  Pattern::MultilineOption);
    static const Pattern entity(R"(&(nbsp|amp|gt|lt|quot|#39);)");
    QSet<QString> closed;
    for (const auto& match : tag.globalMatch(eraser.masked()))
        if (match.capturedLength(1) > 0)
            closed << match.captured(2).toLower();
    for (const auto& match : tag.globalMatch(eraser.masked())) {
        const QString name = match.captured(2).toLower();
        const bool closes = match.capturedLength(1) > 0;
        if (closes && (name == "td" || name == "th" || name == "li"))
            eraser.replace(match.capturedStart(), match.capturedEnd(), name == "li" ? ';' : '\t');
        else if (closed.contains(name))
            eraser.erase(match.capturedStart(), match.capturedEnd());
    }
    for (const auto& match : item.globalMatch(eraser.masked()))
        eraser.replace(match.capturedStart(), match.capturedEnd(), QChar(0x2022));
    for (const auto& match : emphasis.globalMatch(eraser.masked()))
        eraser.erase(match.capturedStart(), match.capturedEnd());
    static const QStringList entities{"nbsp", "amp", "gt", "lt", "quot", "#39"};
    for (const auto& match : entity.globalMatch(eraser.masked()))
        eraser.replace(match.capturedStart(), match.capturedEnd(),
                       QStringView(u" &><\"'")[entities.indexOf(match.captured(1))]);
}

void eraseStruckOut(Eraser& eraser, Problems& notes) {
    static const Pattern tags(R"(\[(/?)(?:s|strike|del)\])", anyCase);
    static const Pattern tildes(R"(~~[^~]{1,2000}~~)");
    const QString notice = Text::tr("Struck-out words were not read.");
    eraseBlocks(eraser, tags, notice, notes);
    LineCounter lines(eraser.masked());
    for (const auto& match : tildes.globalMatch(eraser.masked())) {
        eraser.erase(match.capturedStart(), match.capturedEnd());
        notes << note(notice, lines.at(match.capturedStart()));
    }
}

bool isQuoted(const QString& line) {
    return QStringView(line).trimmed().startsWith('>');
}

/// Whether the line introduces an earlier message or a signature that runs to the end.
bool endsOwnWords(const QStringList& lines, qsizetype at, bool anyWordsYet) {
    static const Pattern rule(R"(^\s*(?:-{2,}\s*Original Message\s*-{2,}|>>>\s.*)\s*$)", anyCase);
    static const Pattern wrote(R"(^.{0,200}\bwrote:\s*$)", anyCase);
    const QString& line = lines[at];
    if (line.size() < 3)
        return false;
    if (line.startsWith(">>> ") && lines.value(at + 1).startsWith(">>>"))
        return false;
    if (line == "-- " || rule.match(line).hasMatch())
        return anyWordsYet || line.contains(">>>") || line.contains("Original");
    if (!anyWordsYet)
        return false;
    if (line.startsWith("From:") &&
        (lines.value(at + 1).startsWith("Sent:") || lines.value(at + 1).startsWith("Date:")))
        return true;
    return line.contains("wrote:") && wrote.match(line).hasMatch() && !isQuoted(line) &&
           !isQuoted(lines.value(at + 1)) && !isQuoted(lines.value(at + 2));
}

QString withoutQuotedLines(const QString& text, Problems& notes) {
    QStringList lines = text.split('\n');
    bool anyWordsYet = false;
    bool inQuote = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const int number = static_cast<int>(at) + 1;
        if (endsOwnWords(lines, at, anyWordsYet)) {
            notes << note(Text::tr("The rest is a signature or an earlier message, and was not read."), number);
            lines.resize(at);
            break;
        }
        const bool quoted = isQuoted(lines[at]);
        if (quoted && !inQuote)
            notes << note(Text::tr("A quoted message was not read."), number);
        inQuote = quoted;
        const bool introduces = !quoted && lines[at].trimmed().endsWith("wrote:");
        if (introduces && !anyWordsYet && !isQuoted(lines.value(at + 1)) && !isQuoted(lines.value(at + 2)))
            notes << warning(Text::tr("What follows is not marked as a quotation, so it was read as the sender's own."),
                             number);
        if (quoted || introduces)
            lines[at].clear();
        anyWordsYet = anyWordsYet || !lines[at].trimmed().isEmpty();
    }
    return lines.join('\n');
}

} // namespace

QString plainTypography(const QString& text) {
    QString plain;
    plain.reserve(text.size());
    for (const QChar c : text) {
        if (c.unicode() < 128) {
            plain += c;
            continue;
        }
        if (QStringView(u"‘’‚‛′´ʼ").contains(c))
            plain += '\'';
        else if (QStringView(u"“”„‟″«»").contains(c))
            plain += '"';
        else if (c.category() == QChar::Punctuation_Dash || c == u'−')
            plain += '-';
        else if (QStringView(u"→⇒➔➜➡⟶").contains(c))
            plain += "->";
        else if (c == u'×')
            plain += 'x';
        else if (c == u'…')
            plain += "...";
        else if (c.isSpace())
            plain += ' ';
        else if (c.unicode() > 0xff00 && c.unicode() < 0xff5f)
            plain += QChar(c.unicode() - 0xff00 + ' ');
        else if (c.category() != QChar::Other_Format)
            plain += c;
    }
    return plain.normalized(QString::NormalizationForm_C);
}

QString ownWords(const QString& text, Problems& notes, const QStringList& names) {
    static const Pattern quoteTags(R"(\[(/?)quote(?:[= :][^\]\n]{0,300})?\])", anyCase);
    Eraser eraser(plainTypography(text), names);
    eraseBlocks(eraser, quoteTags, Text::tr("A quoted message was not read."), notes);
    eraseStruckOut(eraser, notes);
    eraseMarkup(eraser);
    QString own = withoutQuotedLines(eraser.rest(), notes);
    // Notes must not crowd out the problems that are found later.
    constexpr int worthReading = 20;
    int seen = 0;
    notes.removeIf([&](const Problem& problem) { return problem.severity == Severity::Note && ++seen > worthReading; });
    return own;
}

qsizetype bulletLength(QStringView line) {
    qsizetype at = 0;
    while (at < line.size() && line[at].isSpace())
        ++at;
    if (at < line.size() && QStringView(u"-*+•·◦▪▫●○‣∙■►▶").contains(line[at]) && !line.sliced(at).startsWith(u"->"))
        return at + 1;
    const qsizetype digits = at;
    while (at < line.size() && line[at].isDigit())
        ++at;
    const bool numbered = at > digits && at + 1 < line.size() && (line[at] == '.' || line[at] == ')');
    return numbered && line[at + 1].isSpace() ? at + 1 : 0;
}

} // namespace flagplot
