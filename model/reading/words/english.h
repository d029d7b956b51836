#pragma once

#include "model/reading/words/vocabulary.h"

namespace flagplot::reading {

/// What every game's players write. Where a phrase is listed twice, the later counts.
QList<std::span<const Phrases>> plainEnglish();

} // namespace flagplot::reading
