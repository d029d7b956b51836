#pragma once

#include "model/games/station_defense/orders.h"

/// Moves as players write them: `A2 B2`, `C3-F7 portal C4-L12`, `D4 fire NE`. It is English in every language.
namespace flagplot::sd {

/// `N` to `NW`.
QString directionName(int direction);
QString toText(const Act& act);
QString toText(const Move& move);
/// Moves of the kinds that these rules give that stage, to show the form.
QStringList examplesFor(const Rules& rules, Stage stage);

} // namespace flagplot::sd
