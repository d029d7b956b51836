#pragma once

#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

Result<Position> readPosition(const QJsonObject& json);
QJsonObject toJson(const Position& position);
/// Takes the `settings` and `house_rules` of a position's JSON.
Problems takeRules(Position& position, const QJsonObject& json);

} // namespace flagplot::cf
