#pragma once

#include "model/game/game.h"

#include <QPlainTextEdit>

namespace flagplot {

class SpanHighlighter;

/// A sheet's messages as they came, one under another.
class MessageView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit MessageView(QWidget* parent = nullptr);

    /// They are the first of those that were checked. It brings `current` into view.
    void setMessages(const QList<Message>& messages, const SheetCheck& check, const Span& current);

private:
    SpanHighlighter* highlighter_;
    QString text_;
    Span current_;
};

} // namespace flagplot
