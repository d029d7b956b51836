#pragma once

#include "model/core/problem.h"
#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

/// Which turn and player a message says it is for.
struct Headings {
    /// Without the parts that are headed with another turn, when one part is headed with this turn.
    QString text;
    Problems notes;
    /// Zero unless it names only other turns.
    int otherTurn = 0;
    int turnLine = 0;
    int player = none;
    int playerLine = 0;
};

Headings readHeadings(const QString& text, const Position& position);

} // namespace flagplot::cq
