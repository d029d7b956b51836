#include "model/reading/messages/eraser.h"

#include "model/reading/typography.h"

#include <QRegularExpression>
#include <QSet>

namespace flagplot {
namespace {

/// Flagplot's own forms put a zero-width space into a name that could start a formula or call somebody.
qsizetype pastVisible(const QString& text, qsizetype at, qsizetype count) {
    for (const qsizetype last = std::min(text.size(), at + 2 * count); at < last && count > 0; ++at)
        count -= text[at] == u'\u200b' ? 0 : 1;
    return at;
}

} // namespace

Eraser::Eraser(const QString& text, const QStringList& names) : message_(text), text_(text), masked_(text) {
    static const QRegularExpression markup(R"([][*_~`|<>&\\#@(:]|said)");
    const auto keyOf = [](const QString& words) { return plainTypography(words).toCaseFolded(); };
    const auto isQuote = [](QChar c) { return QStringView(u"\"“”„").contains(c); };
    QSet<QString> quotedNames;
    QSet<qsizetype> lengths;
    for (QString name : names) {
        if (!name.contains(markup))
            continue;
        // A mention or a whole element needs no quotes, since it could not hide a quotation.
        if (quotedNames.size() < 50 && (name.startsWith('@') || (name.startsWith('<') && name.contains("</"))))
            masked_.replace(name, QString(name.size(), 'x'), Qt::CaseInsensitive);
        name = plainTypography(name).replace('"', "\"\"");
        quotedNames << keyOf(name);
        lengths << name.size();
    }
    for (qsizetype at = 0; at < text.size() && !lengths.isEmpty(); ++at)
        if (isQuote(text[at]))
            for (const qsizetype length : std::as_const(lengths))
                if (const qsizetype end = pastVisible(text, at + 1, length);
                    end < text.size() && isQuote(text[end]) &&
                    quotedNames.contains(keyOf(text.sliced(at + 1, end - at - 1))))
                    std::fill(masked_.begin() + at, masked_.begin() + end + 1, 'x');
}

bool Eraser::isBlank(qsizetype start, qsizetype end) const {
    return QStringView(masked_).sliced(start_ + start, end - start).trimmed().isEmpty();
}

void Eraser::erase(qsizetype start, qsizetype end, QChar filler) {
    for (qsizetype at = start_ + start; at < start_ + end; ++at)
        if (text_.at(at) != '\n')
            text_[at] = masked_[at] = filler;
}

void Eraser::replace(qsizetype start, qsizetype end, QChar with) {
    erase(start, end);
    text_[start_ + start] = masked_[start_ + start] = with;
}

void Eraser::exclude(qsizetype start, qsizetype end, const QString& why, bool isUnsure) {
    if (start >= end || isBlank(start, end))
        return;
    erase(start, end);
    spans_.append({static_cast<int>(start_ + start), static_cast<int>(end - start), isUnsure, why});
}

OwnWords Eraser::finish() {
    // Notes must not crowd out the problems that are found later.
    constexpr qsizetype worthReading = 20;
    OwnWords own{.text = text_};
    std::ranges::stable_sort(spans_, {}, [](const Excluded& it) { return std::pair(it.offset, -it.length); });
    for (Excluded span : std::as_const(spans_)) {
        const int covered = own.excluded.isEmpty() ? 0 : own.excluded.last().offset + own.excluded.last().length;
        span.length -= std::max(0, covered - span.offset);
        span.offset = std::max(span.offset, covered);
        if (span.length > 0)
            own.excluded << span;
    }
    const auto lineAt = [&](qsizetype offset) {
        return 1 + static_cast<int>(QStringView(message_).first(offset).count('\n'));
    };
    for (const Excluded& span : std::as_const(own.excluded))
        if (!span.isUnsure && !span.why.isEmpty() && own.problems.size() < worthReading)
            own.problems << note(span.why, lineAt(span.offset));
    for (const auto& [offset, text] : warnings_.mid(0, worthReading))
        own.problems << warning(text, lineAt(offset));
    sortByLine(own.problems);
    return own;
}

} // namespace flagplot
