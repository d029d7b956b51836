#pragma once

#include "model/campaign/campaign.h"

/// Resolving the turn that is about to be played.
namespace flagplot {

Result<Resolution> previewTurn(const CampaignState& now, const DiceChoice& choice);
/// Where it mends a turn, the sheets and the deadline of the next are kept. Warnings tell of those sheets.
Status finishTurn(Campaign& campaign, const Resolution& resolution);
/// Stores the answer to an open question, or a new one to a question that was answered, unless the referee refuses it.
/// An empty text withdraws an answer.
Status answerQuestion(Campaign& campaign, const QString& question, const QString& text, const DiceChoice& dice = {});
/// Takes a sheet and resolves the turn, as one change. Where the turn stops at a question, it takes the sheet alone.
Status playMove(Campaign& campaign, int seat, const Message& message, const DiceChoice& dice = {});

} // namespace flagplot
