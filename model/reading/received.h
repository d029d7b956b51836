#pragma once

#include "model/game/game.h"

namespace flagplot {

/// The one way in for anything that a player sent: text in any encoding, or a spreadsheet.
/// Of several tabs it takes the one named `tab`, or else the one for `turn` (the fleet's, for turn zero).
/// Where it cannot tell, the problem's candidates are the tabs.
Result<Message> readMessage(const QByteArray& bytes, const QString& source, int turn, const QString& tab = {});
Result<Message> readMessageFile(const QString& path, int turn, const QString& tab = {});
/// What the limit on a message's size is for.
QString largestMessage();
Result<Message> pastedMessage(const QString& text);

} // namespace flagplot
