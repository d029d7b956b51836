#pragma once

#include "model/core/json_field.h"

namespace flagplot {

HexMap readMap(const JsonField& field);
QJsonObject toJson(const HexMap& map);

} // namespace flagplot
