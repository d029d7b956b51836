#pragma once

#include "model/game/report.h"

namespace flagplot {

constexpr qsizetype discordLimit = 2000;

// A report for each place where it may be posted. Whatever a person typed stays text in all of them.
QString plainText(const Report& report);
QString markdown(const Report& report);
/// With its table in `[code]`, since phpBB has no table tag.
QString bbCode(const Report& report);
/// Each under Discord's limit, and split between fights, never inside one that fits.
QStringList discordMessages(const Report& report);

/// In columns, for a fixed-width font.
QString plainText(const Table& table);

} // namespace flagplot
