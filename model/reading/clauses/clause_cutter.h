#pragma once

#include "model/reading/clauses/clause.h"

namespace flagplot::reading {

/// Cuts a sentence at its separators, and wherever a second verb or subject shows that one was left out.
Clauses cutClauses(const std::vector<Mention>& sentence, const Grammar& grammar, const MentionFinder& board);

} // namespace flagplot::reading
