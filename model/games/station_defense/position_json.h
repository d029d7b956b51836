#pragma once

#include "model/core/result.h"
#include "model/game/report.h"
#include "model/game/settings.h"
#include "model/games/station_defense/position.h"

namespace flagplot::sd {

/// What it leaves out is as in the standard game.
Result<Position> readPosition(const QJsonObject& json);
QJsonObject toJson(const Position& position);
/// K2
ModuleType readType(const JsonField& field);
QJsonObject toJson(const ModuleType& type);

SettingsTable<Settings> settingsTable();
/// In the order of `HouseRule`.
QList<Ruling> houseRules();
QStringList houseRuleIds();
/// In the order of `Aim`.
QStringList aimIds();

} // namespace flagplot::sd
