#pragma once

#include "model/core/game.h"

namespace flagplot {

/// The one list of games' rules.
const QList<const Game*>& allGames();
QStringList gameIds();
/// Null if there is no such game.
const Game* findGame(const QString& id);

struct LoadedPosition {
    const Game* game = nullptr;
    StatePtr state;
};

/// A position of whichever game its `rules` key names.
Result<LoadedPosition> loadPosition(const QJsonObject& json);

} // namespace flagplot
