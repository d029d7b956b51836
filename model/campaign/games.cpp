#include "model/campaign/games.h"

#include "model/core/json_field.h"
#include "model/games/close_quarters/state.h"

namespace flagplot {

const QList<const Game*>& allGames() {
    static const QList<const Game*> games{&cq::game()};
    return games;
}

QStringList gameIds() {
    QStringList ids;
    for (const Game* game : allGames())
        ids << game->id;
    return ids;
}

const Game* findGame(const QString& id) {
    return allGames().value(gameIds().indexOf(id));
}

Result<LoadedPosition> loadPosition(const QJsonObject& json) {
    Problems problems;
    const Game* game = allGames().value(JsonField(json, problems)["rules"].choice(gameIds()));
    if (game == nullptr)
        return problems;
    const Result<StatePtr> state = game->load(json);
    if (!state)
        return state.problems();
    return {LoadedPosition{game, *state}, state.problems()};
}

} // namespace flagplot
