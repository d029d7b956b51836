#pragma once

#include "model/core/problem.h"

namespace flagplot {

/// What a message is read against.
struct Addressee {
    int turn = 0;
    QStringList players;
    /// The other names in play, which are never taken for markup or headings.
    QStringList names;
};

/// Which turn and player a message says it is for.
struct Headings {
    /// Without the parts that are headed with another turn, when one part is headed with this turn.
    QString text;
    Problems notes;
    /// Zero unless it names only other turns.
    int otherTurn = 0;
    int turnLine = 0;
    int player = -1;
    int playerLine = 0;

    /// Why this is not that seat's sheet for the turn, if it is not.
    [[nodiscard]] Problems misdirection(const Addressee& addressee, int seat) const;
};

Headings readHeadings(const QString& text, const Addressee& addressee);

} // namespace flagplot
