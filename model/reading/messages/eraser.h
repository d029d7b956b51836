#pragma once

#include "model/reading/messages/own_words.h"

namespace flagplot {

/// Blanks parts of a message without moving the rest, and keeps account of what was excluded.
class Eraser {
public:
    Eraser(const QString& text, const QStringList& names);

    /// All that follows is about this part of the message, and its offsets count from `start`.
    void lookAt(qsizetype start, qsizetype end) { std::tie(start_, end_) = std::pair(start, end); }
    /// What is left, with quoted names made harmless, for patterns to search.
    [[nodiscard]] QString rest() const { return masked_.sliced(start_, end_ - start_); }
    [[nodiscard]] bool isBlank(qsizetype start, qsizetype end) const;

    /// Line breaks stay.
    void erase(qsizetype start, qsizetype end, QChar filler = ' ');
    void replace(qsizetype start, qsizetype end, QChar with);
    void exclude(qsizetype start, qsizetype end, const QString& why = {}, bool isUnsure = false);
    void warn(qsizetype offset, const QString& text) { warnings_.append({start_ + offset, text}); }

    [[nodiscard]] OwnWords finish();

private:
    QString message_;
    QString text_;
    QString masked_;
    qsizetype start_ = 0;
    qsizetype end_ = 0;
    QList<Excluded> spans_;
    QList<std::pair<qsizetype, QString>> warnings_;
};

/// Excludes what tags quote, strike out or hide.
void excludeTagged(Eraser& eraser);
/// Excludes the lines that are quoted, commented out or a signature.
void excludeQuotedLines(Eraser& eraser);
/// Erases BBCode, Markdown and what chat programs add.
void eraseMarkup(Eraser& eraser);

} // namespace flagplot
