#pragma once

#include "model/games/station_defense/orders.h"
#include "model/games/station_defense/position.h"
#include "model/reading/statements.h"

namespace flagplot::sd {

Addressee addresseeOf(const Position& position);
Result<Move> legalMove(const Position& position, int seat, const QString& text);
QJsonObject orderJson(const Move& move);
SheetCheck checkSheet(const Position& position, int seat, const QList<Message>& messages);

} // namespace flagplot::sd
