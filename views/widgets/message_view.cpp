#include "views/widgets/message_view.h"

#include "model/core/text.h"
#include "views/widgets/span_highlighter.h"

namespace flagplot {

MessageView::MessageView(QWidget* parent) : QPlainTextEdit(parent), highlighter_(new SpanHighlighter(*this)) {
    setObjectName("messages");
    setAccessibleName(tr("The message as it came"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setTabStopDistance(fontMetrics().averageCharWidth() * 4);
}

void MessageView::setMessages(const QList<Message>& messages, const SheetCheck& check, const Span& current) {
    QString text;
    std::map<int, int> starts;
    for (int index = 0; index < messages.size(); ++index) {
        const Message& message = messages[index];
        if (index > 0)
            text += fill(text.endsWith('\n') ? "── %1 ──\n" : "\n── %1 ──\n",
                         message.author.isEmpty() ? tr("Then") : fill(tr("Then, from %1"), excerpt(message.author)));
        starts[index] = static_cast<int>(text.size());
        // Qt would make one character of CR LF, and so shift the spans.
        text += QString(message.text).replace("\r\n", " \n");
    }
    const bool isNew = text != std::exchange(text_, text);
    if (isNew)
        setPlainText(text);
    highlighter_->setSpans(check, starts, current);
    if ((std::exchange(current_, current) != current || isNew) && current.length > 0 &&
        starts.contains(current.message)) {
        QTextCursor cursor(document());
        cursor.setPosition(starts[current.message] + current.offset);
        setTextCursor(cursor);
        centerCursor();
    }
}

} // namespace flagplot
