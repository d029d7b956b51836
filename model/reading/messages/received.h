#pragma once

#include "model/game/game.h"

namespace flagplot {

/// The one way in for anything that a player sent: text in any encoding, a page, a spreadsheet, a mail or an mbox.
/// Of several tabs it takes the one named `tab`, or else the one for `turn` (the fleet's, for turn zero).
/// Where it cannot tell, the problem's candidates are the tabs.
Result<Message> readMessage(const QByteArray& bytes, const QString& source, int turn, const QString& tab = {});
Result<Message> readMessageFile(const QString& path, int turn, const QString& tab = {});
/// What the limit on a message's size is for.
QString largestMessage();
/// The clipboard's HTML is read in place of its text where only that shows words to be quoted or struck out.
Result<Message> pastedMessage(const QString& text, const QString& html = {});

} // namespace flagplot
