#pragma once

#include "model/core/json_field.h"

namespace flagplot {

/// `grid` is the one that the game is played on. A map that names another is refused.
HexMap readMap(const JsonField& field, Grid grid = Grid::Hexes);
QJsonObject toJson(const HexMap& map);

} // namespace flagplot
