#include "model/core/text.h"

#include "model/core/limits.h"

#include <QRegularExpression>

namespace flagplot {
namespace {

QString joined(const QStringList& items, const QString& lastPair) {
    if (items.size() < 2)
        return items.join(QString());
    return fill(lastPair, items.first(items.size() - 1).join(", "), items.last());
}

} // namespace

QString allOf(const QStringList& items) {
    return joined(items, Text::tr("%1 and %2"));
}

QString anyOf(const QStringList& items) {
    return joined(items, Text::tr("%1 or %2"));
}

QString excerpt(const QString& text) {
    constexpr qsizetype longest = 90;
    const QString line = text.left(4 * longest).simplified();
    return line.size() > longest ? line.left(longest) + "…" : line;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMentions(QString text) {
    static const QRegularExpression mention(R"(@(?!\x{200b})(?:(?<!\w@)|(?=everyone|here)|(?![\w-]+\.\w)))");
    return text.replace(mention, "@\u200b");
}

QString nameFault(const QString& name) {
    if (name.trimmed().isEmpty())
        return Text::tr("a name cannot be empty");
    if (name.size() > limits::nameLength)
        return fill(Text::tr("a name may have at most %1 characters"), limits::nameLength);
    const auto breaksLines = [](QChar c) { return c.category() == QChar::Other_Control || c.unicode() / 2 == 0x1014; };
    if (std::ranges::any_of(name, breaksLines))
        return Text::tr("a name cannot hold a tab, a line break or another control character");
    return {};
}

bool sameName(const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

} // namespace flagplot
