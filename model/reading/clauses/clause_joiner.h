#pragma once

#include "model/reading/clauses/clause.h"

namespace flagplot::reading {

/// Puts back together what only a list or an afterthought has parted: "ISD and Vic | shoot D8", "to D6 | and E5".
Clauses joinClauses(Clauses clauses, const Grammar& grammar);

} // namespace flagplot::reading
