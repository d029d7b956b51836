#pragma once

#include "model/store/tables.h"

namespace flagplot {

/// Adds what no restore takes back, where the target lacks it: salts, links, what players have seen, and every
/// resolution with its rolls, as an undone revision with no parent. False if some of the source could not be read.
bool carryOver(const Tables& source, const Tables& target);

} // namespace flagplot
