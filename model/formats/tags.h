#pragma once

#include <QString>

/// What a file shows by its formatting is kept in its text as BBCode, so that it is stored with the message, and the GM
/// can take a tag off.
namespace flagplot::tags {

inline const QString struck = "s";
/// In a hidden row or column.
inline const QString hidden = "hidden";
/// The words of a merged cell, in a row that it reaches down into.
inline const QString merged = "merged";
/// A formula that was saved with no value.
inline const QString formula = "formula";
/// The name of an attachment that could not be read.
inline const QString attachment = "unread";

inline QString around(const QString& tag, const QString& words) {
    return words.trimmed().isEmpty() ? words : '[' + tag + ']' + words + "[/" + tag + ']';
}

} // namespace flagplot::tags
