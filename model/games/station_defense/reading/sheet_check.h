#pragma once

#include "model/game/game.h"
#include "model/games/station_defense/orders.h"
#include "model/games/station_defense/position.h"

namespace flagplot::sd {

/// Whether it is legal is another matter.
Result<Move> readMove(const Position& position, const QString& text);
Result<Move> legalMove(const Position& position, int seat, const QString& text);
QJsonObject orderJson(const Move& move);
SheetCheck checkSheet(const Position& position, int seat, const QList<Message>& messages,
                      const ReadingHints& hints = {});

} // namespace flagplot::sd
