#pragma once

#include "model/reading/clauses/clause.h"

namespace flagplot::reading {

/// What a sentence that gives no order itself does to those around it.
struct Reach {
    Word hedge = Word::None;
    bool isBack = false;
    bool isOnward = false;
    /// It heads a list, and holds to the end of the paragraph.
    bool isHeading = false;
};

/// Marks the clauses over which a condition, a choice, a question or another turn hangs, and those that only remark.
Reach markHedges(Clauses& clauses, bool isQuestion, const Grammar& grammar);

} // namespace flagplot::reading
