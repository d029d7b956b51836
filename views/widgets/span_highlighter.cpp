#include "views/widgets/span_highlighter.h"

#include "model/core/text.h"
#include "views/render/theme.h"
#include "views/widgets/widgets.h"

#include <QPlainTextEdit>
#include <QTextEdit>

namespace flagplot {
namespace {

QTextCharFormat spanFormat(Span::Kind kind, const QPalette& palette, bool isCurrent = false) {
    const Theme& theme = Theme::matching(palette.window().color());
    const QColor base = palette.base().color();
    const QColor text = palette.text().color();
    QTextCharFormat format;
    switch (kind) {
    case Span::Kind::Order:
        format.setFontWeight(QFont::Bold);
        format.setBackground(mixed(base, theme.good, 0.2));
        break;
    case Span::Kind::Chat:
        format.setForeground(mixed(base, text, 0.72));
        break;
    case Span::Kind::Quoted:
        format.setFontItalic(true);
        format.setForeground(mixed(base, text, 0.72));
        format.setBackground(mixed(base, palette.link().color(), 0.16));
        break;
    case Span::Kind::Doubt:
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(isCurrent ? text : theme.caution);
        format.setBackground(mixed(base, theme.caution, isCurrent ? 0.42 : 0.2));
        break;
    }
    return format;
}

/// A remark asks for no answer, so it looks like chat.
QTextCharFormat remarkFormat(const QPalette& palette) {
    QTextCharFormat format = spanFormat(Span::Kind::Chat, palette);
    format.setUnderlineStyle(QTextCharFormat::DotLine);
    return format;
}

bool overlap(const Span& a, const Span& b) {
    return a.message == b.message && a.offset < b.offset + b.length && b.offset < a.offset + a.length;
}

} // namespace

SpanHighlighter::SpanHighlighter(QPlainTextEdit& editor) : QSyntaxHighlighter(editor.document()), editor_(editor) {}

void SpanHighlighter::setSpans(const SheetCheck& check, const std::map<int, int>& starts, const Span& current) {
    const QPalette& palette = editor_.palette();
    QList<Stretch> stretches;
    for (const Span& span : check.spans) {
        if (!starts.contains(span.message))
            continue;
        const auto isOpenHere = [&](const Doubt& doubt) { return !doubt.isRemark && overlap(doubt.span, span); };
        const bool isRemark = span.kind == Span::Kind::Doubt && std::ranges::none_of(check.doubts, isOpenHere);
        const int start = starts.at(span.message) + span.offset;
        stretches << Stretch{start, start + span.length,
                             isRemark ? remarkFormat(palette) : spanFormat(span.kind, palette, overlap(span, current))};
    }
    if (stretches != std::exchange(stretches_, stretches))
        rehighlight();
}

void SpanHighlighter::highlightBlock(const QString& text) {
    const int first = currentBlock().position();
    for (auto it = std::ranges::upper_bound(std::as_const(stretches_), first, {}, &Stretch::end);
         it != stretches_.cend() && it->start < first + text.size(); ++it) {
        const int start = std::max(it->start, first);
        setFormat(start - first, it->end - start, it->format);
    }
}

QWidget* spanKey() {
    auto* key = named(new QTextEdit, Text::tr("Key to the message's colours"));
    key->setObjectName("key");
    key->setReadOnly(true);
    key->setFocusPolicy(Qt::NoFocus);
    key->setTextInteractionFlags(Qt::NoTextInteraction);
    key->setFrameShape(QFrame::NoFrame);
    key->setLineWrapMode(QTextEdit::NoWrap);
    key->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    key->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    key->viewport()->setAutoFillBackground(false);
    key->setFixedHeight(key->fontMetrics().height() + 9);
    const QPalette& palette = key->palette();
    QTextCursor cursor(key->document());
    for (const auto& [name, format] : {std::pair{Text::tr("order"), spanFormat(Span::Kind::Order, palette)},
                                       {Text::tr("in doubt"), spanFormat(Span::Kind::Doubt, palette)},
                                       {Text::tr("quoted"), spanFormat(Span::Kind::Quoted, palette)},
                                       {Text::tr("remark"), remarkFormat(palette)},
                                       {Text::tr("chat"), spanFormat(Span::Kind::Chat, palette)}}) {
        cursor.insertText(name, format);
        cursor.insertText("    ", {});
    }
    return key;
}

} // namespace flagplot
