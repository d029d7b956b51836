#pragma once

#include "model/core/result.h"
#include "model/games/close_quarters/position.h"

namespace flagplot::cq {

constexpr auto gameId = "close-quarters";

/// docs/formats.md describes the format. Each problem's subject is its path in the document.
Result<Position> readPosition(const QJsonObject& json);
QJsonObject toJson(const Position& position);

} // namespace flagplot::cq
