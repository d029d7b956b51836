#pragma once

#include "model/core/problem.h"

namespace flagplot {

/// A span of a message that is not its sender's word: quoted, struck out, hidden, or a program's header.
struct Excluded {
    int offset = 0;
    int length = 0;
    /// It may be meant after all, so the GM should be asked if it could be an order.
    bool isUnsure = false;
    /// One sentence. Empty for a header, which needs no remark.
    QString why;
};

struct OwnWords {
    /// As long as the message, with each of the sender's own characters where it was, and spaces for all else. Only
    /// markup that stands for a line break or lays out a table changes the lines.
    QString text;
    /// In order, and never overlapping.
    QList<Excluded> excluded;
    /// Notes on what is surely not meant, and warnings of what a file holds that could not be made into words.
    Problems problems;
};

/// What the sender of a post, mail or chat message wrote themselves. If it shows several speakers, the sender is the
/// first who is not the GM. Any of the `names` that stands in double quotes is left as it is, whatever it looks like.
/// Of several speakers, the sender is the one called `player`, or else the first.
OwnWords ownWords(const QString& text, const QStringList& names = {}, const QString& player = {});

/// The same in plain typography, for a reader that asks no questions: `problems` gains a warning for each unsure span.
QString plainOwnWords(const QString& text, Problems& problems, const QStringList& names = {});

} // namespace flagplot
