#pragma once

#include <QString>

/// Half-typed orders. They are kept with the user's settings, so that they outlast a crash, and a campaign whose own
/// disk is full.
namespace flagplot {

class Campaign;

QString draftOf(const Campaign& campaign, int seat);
/// One from the turn before, which was resolved without it. It is given only once.
QString takeOvertakenDraft(const Campaign& campaign, int seat);
/// An empty text removes the draft.
void setDraft(const Campaign& campaign, int seat, const QString& text);

} // namespace flagplot
