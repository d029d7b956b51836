#include "views/publish/posts.h"

#include "model/campaign/reports.h"
#include "model/core/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace flagplot {
namespace {

using Level = ReportLine::Level;
using Escape = QString (*)(QString);

/// How one kind of post writes each part. `%1` is the escaped text.
struct Markup {
    QString title;
    QString heading;
    QString item;
    QString detail;
    QString alert;
    QString ruling;
    QString code;
    QString lineBreak;
    Escape escape;
    Escape escapeCode;
};

QString escapeMarkdown(QString text) {
    static const QRegularExpression marks(R"(([\\`*_\[\]<>|~#&]|(?<=^|^ |^  )[-+=]|(?<=^\d|^\d\d)[.)]|:(?=//|\w+:)))");
    return withoutMentions(text.replace(marks, "\\\\1"));
}

QString escapeFence(QString text) {
    return withoutMentions(text.replace("``", "`\u200b`\u200b"));
}

/// BBCode has no escape that every forum knows, but none takes this for a tag.
QString escapeBbCode(QString text) {
    return withoutMentions(text.replace("[", "[\u200b"));
}

/// Wide characters, such as Chinese ones, take two columns.
int columnsOf(const QString& text) {
    int columns = 0;
    for (const QChar c : text) {
        const bool wide = c.script() == QChar::Script_Han || c.script() == QChar::Script_Hiragana ||
                          c.script() == QChar::Script_Katakana || c.script() == QChar::Script_Hangul;
        columns += c.isMark() ? 0 : 1 + static_cast<int>(wide);
    }
    return columns;
}

/// Each block is an item with its details, and any heading that comes before it.
QStringList blocksOf(const Report& report, const Markup& markup) {
    QStringList blocks{fill(markup.title, markup.escape(report.title))};
    if (!report.foreword.trimmed().isEmpty()) {
        QStringList lines = report.foreword.trimmed().split('\n');
        std::ranges::transform(lines, lines.begin(), markup.escape);
        blocks << '\n' + lines.join(markup.lineBreak);
    }
    const auto heading = [&](const QString& text) { return '\n' + fill(markup.heading, markup.escape(text)); };
    bool afterHeading = false;
    for (const ReportLine& line : report.lines) {
        QString text = markup.escape(toText(line));
        if (line.alert)
            text = fill(markup.alert, text);
        if (!line.ruling.isEmpty())
            text += fill(markup.ruling, line.ruling);
        if (line.level == Level::Heading)
            blocks << heading(line.text);
        else if (line.level == Level::Detail || afterHeading)
            blocks.last() += '\n' + fill(line.level == Level::Detail ? markup.detail : markup.item, text);
        else
            blocks << fill(markup.item, text);
        afterHeading = line.level == Level::Heading;
    }
    // A long table goes in parts, so that no message has to end inside one.
    const QStringList rows = plainText(report.standings).split('\n', Qt::SkipEmptyParts);
    const qsizetype rowsPerPart = std::max<qsizetype>(
        1, discordLimit / (2 * std::ranges::max(rows + QStringList{" "}, {}, &QString::size).size() + 20));
    for (qsizetype first = 0; first < rows.size() && !report.standings.rows.isEmpty(); first += rowsPerPart)
        blocks << (first == 0 ? heading(report.standings.title) + '\n' : QString()) +
                      fill(markup.code, markup.escapeCode(rows.mid(first, rowsPerPart).join('\n')));
    for (const QString& line : report.closing)
        blocks << '\n' + markup.escape(line);
    for (const Ruling& ruling : report.rulings)
        blocks << (&ruling == &report.rulings.first() ? heading(Text::tr("Rulings cited")) + '\n' : QString()) +
                      fill(markup.item, markup.escape(fill("%1: %2", ruling.id, ruling.text)));
    return blocks;
}

Markup markdownMarkup() {
    return {"# %1",  "## %1\n",      "- %1", "  - %1",       "**%1**",
            " (%1)", "```\n%1\n```", "  \n", escapeMarkdown, escapeFence};
}

/// Where to cut a block that is too long for one message: at a line, else a word, else a whole character.
qsizetype cutPoint(const QString& block, qsizetype room) {
    for (const QChar gap : {QChar('\n'), QChar(' ')})
        if (const qsizetype at = block.lastIndexOf(gap, room); at > 1)
            return at;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, block);
    characters.setPosition(room);
    const qsizetype at = std::max(room / 2, characters.toPreviousBoundary());
    return block[at - 1] == '\\' ? at - 1 : at;
}

} // namespace

QString plainText(const Table& table) {
    QList<QStringList> rows{table.columns};
    for (const Table::Row& row : table.rows)
        rows << QVariant(row.cells).toStringList();
    QList<int> widths(table.columns.size());
    for (const QStringList& row : std::as_const(rows))
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column]));
    QString text;
    for (const QStringList& row : std::as_const(rows)) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column] + QString(widths[column] - columnsOf(row[column]) + 2, ' ');
        // Only at its end: an empty first cell keeps its width.
        while (line.endsWith(' '))
            line.chop(1);
        text += line + '\n';
    }
    return text;
}

QString plainText(const Report& report) {
    return blocksOf(report,
                    {"%1", "== %1 ==", "- %1", "    %1", "%1", " [%1]", "%1", "\n", withoutMentions, withoutMentions})
               .join('\n') +
           '\n';
}

QString markdown(const Report& report) {
    return blocksOf(report, markdownMarkup()).join('\n') + '\n';
}

QString bbCode(const Report& report) {
    const Markup markup{"[size=150][b]%1[/b][/size]",
                        "[b][u]%1[/u][/b]",
                        "• %1",
                        "\u00a0\u00a0\u00a0\u00a0◦ %1",
                        "[b]%1[/b]",
                        " [i](%1)[/i]",
                        "[code]%1[/code]",
                        "\n",
                        escapeBbCode,
                        escapeBbCode};
    return blocksOf(report, markup).join('\n') + '\n';
}

QStringList discordMessages(const Report& report) {
    Markup markup = markdownMarkup();
    markup.heading = "### %1";
    markup.lineBreak = "\n";
    QStringList messages{QString()};
    for (QString block : blocksOf(report, markup)) {
        const bool opensSection = block.startsWith("\n#") && messages.last().size() > discordLimit * 3 / 4;
        if (!messages.last().isEmpty() && (opensSection || messages.last().size() + 1 + block.size() >= discordLimit))
            messages << QString();
        while (block.size() >= discordLimit) {
            const qsizetype cut = cutPoint(block, discordLimit - 1);
            messages.last() = block.left(cut).trimmed();
            messages << QString();
            block.remove(0, cut);
        }
        messages.last() = messages.last().isEmpty() ? block.trimmed() : messages.last() + '\n' + block;
    }
    return messages;
}

} // namespace flagplot
