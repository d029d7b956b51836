#pragma once

#include "model/campaign/publication.h"

/// Text for one player.
namespace flagplot {

/// Cells between tabs, so that it pastes into a spreadsheet too.
QString orderFormText(const Briefing& briefing);
QByteArray orderFormCsv(const Briefing& briefing);
/// All that a player needs for the next turn, for a private message where files cannot be sent.
QString privateMessage(const PublicTurn& turn, const PlayerTurn& own);
/// "2 of 10 medals. 10 credits to spend, and 5 units may act."
QString allowanceText(const PublicTurn& turn, const Briefing& briefing);

} // namespace flagplot
