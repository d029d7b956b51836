#pragma once

#include "model/campaign/history.h"
#include "model/campaign/reports.h"
#include "model/game/player_guide.h"

/// All that is published is made from these values, which hold only what their readers may know.
namespace flagplot {

struct PublicTurn {
    /// The turn that was played; the one before the first, for the opening position.
    int turn = 0;
    Report report;
    /// The position from which the next turn is played.
    Picture picture;
    /// Absent for the opening.
    std::optional<Scene> happened;
    Standing standing;
    QList<Score> scores;
    QJsonObject record;
    QString deadline;
};

struct PlayerTurn {
    QString player;
    PlayerGuide guide;
    /// With the lines that are this player's alone.
    Report report;
    /// The position as this player knows it.
    Picture picture;
    QStringList privateLines;
};

/// `now` is when it will be published, if it has not been yet.
Result<PublicTurn> publicTurn(const Campaign& campaign, int turn, const QDateTime& now);
Result<PlayerTurn> playerTurn(const Campaign& campaign, int turn, int seat, const QDateTime& now);

/// For whatever leaves Flagplot. A campaign that cannot note it, being read-only say, gives a warning.
Problems noteSeen(Campaign& campaign, int turn);

} // namespace flagplot
