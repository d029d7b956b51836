#pragma once

#include "model/core/hex.h"
#include "model/core/lists.h"

#include <QCoreApplication>

namespace flagplot {

/// The translation context of all code outside a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(flagplot::Text)
};

inline QString toText(const QString& text) {
    return text;
}

inline QString toText(qint64 number) {
    return QString::number(number);
}

template <class Values>
QStringList textsOf(const Values& values) {
    return mapped(values, [](const auto& value) { return toText(value); });
}

/// Fills in %1, %2… in one pass, so that a `%2` in somebody's name stays as typed.
template <class... Values>
QString fill(const QString& pattern, const Values&... values) {
    return pattern.arg(toText(values)...);
}

/// "A, B and C", and "A, B or C".
QString allOf(const QStringList& items);
QString anyOf(const QStringList& items);
/// Somebody's words on one line, cut short enough to quote in a message.
QString excerpt(const QString& text);
/// For a tooltip, which would otherwise guess whether its text is HTML.
QString plainTip(const QString& text);
/// For a chat: a zero-width space keeps each @ from calling anyone. E-mail addresses stay whole.
QString withoutMentions(QString text);
/// Why this cannot be the name of a player or a unit, or nothing if it can.
QString nameFault(const QString& name);
bool sameName(const QString& a, const QString& b);

} // namespace flagplot
