#pragma once

#include "model/store/database.h"

namespace flagplot {

/// Reads the whole file, and says what is wrong with it: its pages, its references, and every hash.
QStringList faultsOf(const Database& database);
/// Throws unless there are none.
void requireSound(const Database& database);

} // namespace flagplot
