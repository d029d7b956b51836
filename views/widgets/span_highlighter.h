#pragma once

#include "model/game/game.h"

#include <QPalette>
#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace flagplot {

/// Shows what each stretch of a text was taken for, by its type as well as its colour.
class SpanHighlighter : public QSyntaxHighlighter {
public:
    explicit SpanHighlighter(QPlainTextEdit& editor);

    /// `starts` has, for each message that the editor shows, where it starts there. `current` stands out.
    void setSpans(const SheetCheck& check, const std::map<int, int>& starts, const Span& current);

protected:
    void highlightBlock(const QString& text) override;

private:
    struct Stretch {
        int start = 0;
        int end = 0;
        QTextCharFormat format;

        friend bool operator==(const Stretch&, const Stretch&) = default;
    };

    QPlainTextEdit& editor_;
    /// In order.
    QList<Stretch> stretches_;
};

/// The name of each kind of span, set as that kind is.
QWidget* spanKey();

} // namespace flagplot
