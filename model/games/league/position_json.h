#pragma once

#include "model/core/result.h"
#include "model/game/report.h"
#include "model/game/settings.h"
#include "model/games/league/position.h"

namespace flagplot::league {

SettingsTable<Settings> settingsTable();
QList<Ruling> houseRules();
/// The ids of those that it plays.
QJsonArray houseRulesOf(const Position& position);

Result<Position> readPosition(const QJsonObject& json);
QJsonObject toJson(const Position& position);

} // namespace flagplot::league
