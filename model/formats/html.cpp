#include "model/formats/html.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/delimited.h"
#include "model/formats/files.h"
#include "model/formats/tags.h"

#include <QRegularExpression>

#include <gumbo.h>
#include <map>
#include <span>

namespace flagplot {
namespace {

constexpr int deepestElement = 200;

std::span<const GumboNode* const> childrenOf(const GumboNode& node) {
    const GumboVector& children = node.v.element.children;
    return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

QString attributeOf(const GumboNode& node, const char* name) {
    const GumboAttribute* found = gumbo_get_attribute(&node.v.element.attributes, name);
    return found == nullptr ? QString() : QString::fromUtf8(found->value).prepend(' ');
}

bool isOneOf(const GumboNode& node, std::initializer_list<GumboTag> tags) {
    return node.type == GUMBO_NODE_ELEMENT && std::ranges::find(tags, node.v.element.tag) != tags.end();
}

bool isBlock(const GumboNode& node) {
    return isOneOf(node, {GUMBO_TAG_DIV,     GUMBO_TAG_P,       GUMBO_TAG_LI,     GUMBO_TAG_UL,     GUMBO_TAG_OL,
                          GUMBO_TAG_DT,      GUMBO_TAG_DD,      GUMBO_TAG_H1,     GUMBO_TAG_H2,     GUMBO_TAG_H3,
                          GUMBO_TAG_H4,      GUMBO_TAG_H5,      GUMBO_TAG_H6,     GUMBO_TAG_PRE,    GUMBO_TAG_HR,
                          GUMBO_TAG_TABLE,   GUMBO_TAG_CAPTION, GUMBO_TAG_HEADER, GUMBO_TAG_FOOTER, GUMBO_TAG_SECTION,
                          GUMBO_TAG_ARTICLE, GUMBO_TAG_ASIDE,   GUMBO_TAG_CITE,   GUMBO_TAG_TD,     GUMBO_TAG_TH});
}

/// Forums and chat programs also mark a quotation, the message that is replied to, or a signature by a class.
bool isQuotation(const GumboNode& node) {
    static const QRegularExpression byClass(R"(\s(?:quote|bbcode_quote|yahoo_quoted|repliedMessage\w*|signature|)"
                                            R"(message-signature)(?:\s|$))");
    return isOneOf(node, {GUMBO_TAG_BLOCKQUOTE}) || attributeOf(node, "class").contains(byClass);
}

class PageWriter {
public:
    HtmlText page;
    bool isTooDeep = false;
    /// Merged cells and nested tables are written more than once.
    qsizetype written = 0;

    /// What an element passes on to all that is inside it.
    struct Style {
        int depth = 0;
        int quotations = 0;
        bool isStruck = false;
        bool isHidden = false;
        bool keepsSpaces = false;
    };

    void write(const GumboNode& node, Style style) {
        static const QRegularExpression preformatted(R"(white-space(?:-collapse)?:\s*(?:pre|break-spaces))");
        static const QRegularExpression invisible(R"(display:\s*none)");
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
            writeWords(QString::fromUtf8(node.v.text.text), style);
        isTooDeep = isTooDeep || ++style.depth > deepestElement;
        if (node.type != GUMBO_NODE_ELEMENT || isTooDeep || written > limits::htmlBytes ||
            isOneOf(node, {GUMBO_TAG_HEAD, GUMBO_TAG_STYLE, GUMBO_TAG_SCRIPT, GUMBO_TAG_SVG}))
            return;
        const QString css = attributeOf(node, "style");
        const bool quotes = isQuotation(node);
        style.quotations += quotes ? 1 : 0;
        style.isStruck |= isOneOf(node, {GUMBO_TAG_S, GUMBO_TAG_STRIKE, GUMBO_TAG_DEL}) || css.contains("line-through");
        style.isHidden |= css.contains(invisible) || !attributeOf(node, "hidden").isNull();
        style.keepsSpaces |= isOneOf(node, {GUMBO_TAG_PRE}) || css.contains(preformatted);
        if (isOneOf(node, {GUMBO_TAG_BR})) {
            page.text += '\n';
        } else if (isOneOf(node, {GUMBO_TAG_TR}) && cellsOf(node).size() > 1) {
            writeRow(node, style);
        } else {
            const bool standsAlone = quotes || isBlock(node);
            endLine(standsAlone);
            for (const GumboNode* child : childrenOf(node))
                write(*child, style);
            endLine(standsAlone);
        }
    }

private:
    static QList<const GumboNode*> cellsOf(const GumboNode& row) {
        QList<const GumboNode*> cells;
        std::ranges::copy_if(childrenOf(row), std::back_inserter(cells),
                             [](const GumboNode* it) { return isOneOf(*it, {GUMBO_TAG_TD, GUMBO_TAG_TH}); });
        return cells;
    }

    [[nodiscard]] bool atLineStart() const { return page.text.isEmpty() || page.text.endsWith('\n'); }

    void endLine(bool ends) {
        if (ends && !atLineStart())
            page.text += '\n';
    }

    void writeWords(QString words, const Style& style) {
        static const QRegularExpression spaces(R"([ \t\r\n]+)");
        if (!style.keepsSpaces)
            words.replace(spaces, " ");
        if (!style.keepsSpaces && words.startsWith(' ') && (atLineStart() || page.text.endsWith(' ')))
            words.remove(0, 1);
        written += words.size();
        bool isFirst = true;
        for (QString line : words.split('\n')) {
            if (!std::exchange(isFirst, false))
                page.text += '\n';
            if (line.isEmpty())
                continue;
            page.excludesWords |= style.quotations > 0 || style.isStruck || style.isHidden;
            if (style.isStruck || style.isHidden)
                line = tags::around(style.isStruck ? tags::struck : tags::hidden, line);
            page.text += (atLineStart() ? QString("> ").repeated(std::min(style.quotations, 3)) : QString()) + line;
        }
    }

    void writeRow(const GumboNode& row, const Style& style) {
        constexpr int widestSpan = 20;
        endLine(true);
        QString before = std::exchange(page.text, {});
        Style inside = style;
        inside.quotations = 0;
        QStringList cells;
        bool isLayout = false;
        const auto fillInMerged = [&] {
            for (auto above = merged_.find(cells.size()); above != merged_.end(); above = merged_.find(cells.size())) {
                cells << above->second.words;
                if (--above->second.rows == 0)
                    merged_.erase(above);
            }
        };
        for (const GumboNode* cell : cellsOf(row)) {
            fillInMerged();
            write(*cell, inside);
            const QString words = std::exchange(page.text, {}).trimmed();
            isLayout = isLayout || words.contains('\t') || words.startsWith('>') || words.contains("\n>");
            if (const int rows = attributeOf(*cell, "rowspan").toInt(); rows > 1 && cells.size() < widestSpan)
                merged_[cells.size()] = {tags::around(tags::merged, words.simplified()), rows - 1};
            cells << words;
            cells.resize(cells.size() + std::clamp(attributeOf(*cell, "colspan").toInt(), 1, widestSpan) - 1);
        }
        fillInMerged();
        page.text = std::move(before);
        // A table that holds another, or a quotation, only lays out the page.
        writeWords(isLayout ? cells.join('\n') : joinRow(cells, '\t'),
                   {.quotations = style.quotations, .keepsSpaces = true});
        endLine(true);
    }

    struct Merged {
        QString words;
        int rows = 0;
    };
    /// By column, the cells that reach down into the rows to come.
    std::map<qsizetype, Merged> merged_;
};

/// The parser's work grows with the square of the nesting, so a page of unclosed tags is refused before it starts.
bool nestsTooDeeply(const QString& html) {
    static const QRegularExpression tag(R"(<(/?)([a-z][^\s/>]{0,30}))", QRegularExpression::CaseInsensitiveOption);
    static const QStringList needNoEnd =
        QString("br hr img meta link input col wbr p li dt dd tr td th option path source").split(' ');
    QHash<QString, int> open;
    int depth = 0;
    for (const auto& match : tag.globalMatch(html)) {
        const QString name = match.captured(2).toLower();
        const int step = match.capturedLength(1) == 0 ? 1 : -std::min(1, open.value(name));
        if (needNoEnd.contains(name))
            continue;
        open[name] += step;
        depth += step;
        if (depth > deepestElement)
            return true;
    }
    return false;
}

} // namespace

bool isHtml(const QString& text) {
    static const QRegularExpression opening(
        R"(\A\s*<(?:!doctype html|!--|\?xml[^>]*>\s*<(?:!doctype )?html|)"
        R"((?:html|head|meta|style|body|div|p|span|table|blockquote|ul|ol|h[1-6]|pre|font|article)[\s>]))",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(opening);
}

Result<HtmlText> readHtml(const QString& html) {
    const Problem tooDeep =
        error(fill(Text::tr("This page nests more than %1 elements. Copy its text."), deepestElement));
    if (html.size() > limits::htmlBytes)
        return tooLarge(limits::htmlBytes, Text::tr("a page of HTML"));
    if (nestsTooDeeply(html))
        return tooDeep;
    const QByteArray utf8 = html.toUtf8();
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput* parsed = gumbo_parse_with_options(&options, utf8.constData(), utf8.size());
    PageWriter writer;
    writer.write(*parsed->root, {});
    gumbo_destroy_output(&options, parsed);
    if (writer.isTooDeep)
        return tooDeep;
    if (writer.written > limits::htmlBytes)
        return tooLarge(limits::textBytes, Text::tr("a text"));
    return writer.page;
}

} // namespace flagplot
