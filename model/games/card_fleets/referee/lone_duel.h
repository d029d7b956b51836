#pragma once

#include "model/game/report.h"
#include "model/games/card_fleets/events.h"

namespace flagplot::cf {

/// A duel that is fought by itself, outside any campaign.
struct LoneDuel {
    DuelEnd end = DuelEnd::CalledOff;
    QList<DuelRoll> rolls;
    /// One for each roll, and then the result.
    QList<ReportLine> lines;
};

LoneDuel loneDuel(const DuelSide& attacker, const DuelSide& defender, Dice& dice);
/// A card by its name or id, or figures such as `2/1/2,amoeba`.
Result<DuelSide> duelSideOf(const QString& text, const Cards& cards);
/// The three chances and the length, a line each.
QStringList oddsLines(const DuelOdds& odds, int decimals);

} // namespace flagplot::cf
