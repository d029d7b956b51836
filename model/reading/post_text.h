#pragma once

#include "model/core/problem.h"

#include <QRegularExpression>

namespace flagplot {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// Straight quotes, hyphens, ordinary spaces and `->` in place of their typographic forms.
QString plainTypography(const QString& text);

/// What the sender of a forum post, email or chat message wrote themselves: without quoted messages, struck-out
/// words, the signature, BBCode and Markdown. Lines keep their numbers, and `notes` says what was set aside.
/// Any of the `names` that stands in double quotes is left as it is, whatever it looks like.
QString ownWords(const QString& text, Problems& notes, const QStringList& names = {});

/// The length of the indent and bullet that a line begins with, or zero if it has no bullet.
qsizetype bulletLength(QStringView line);

} // namespace flagplot
