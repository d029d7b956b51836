#pragma once

#include "model/game/report.h"
#include "model/games/station_defense/position.h"

namespace flagplot::sd {

/// What a group can do, in a few words.
QString abilityOf(const Position& position, const Cells& group);
Token shipToken(Hex cell);
Token moduleToken(const Module& module);
QList<Seat> seatsOf(const Position& position);
Picture pictureOf(const Position& position);
/// The six types and their weapons.
Table typesOf(const Position& position);
QList<Table> tablesOf(const Position& position);

} // namespace flagplot::sd
