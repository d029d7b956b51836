#pragma once

#include "model/campaign/campaign.h"

/// Taking in what players send.
namespace flagplot {

/// How a message joins what its player has already sent this turn.
enum class Filing : quint8 { Replace, Amend };

/// One player's messages, to be filed together. Each after the first amends those before it.
struct Delivery {
    int seat = 0;
    QList<Message> messages;
    Filing filing = Filing::Replace;
    /// In place of the seat's own, and stored with the messages. With these, an amendment needs no message.
    std::optional<ReadingHints> hints;
};

/// Whether a sheet can be taken from that seat now.
Status requireActive(const CampaignState& now, int seat);
/// What the player's sheet would be with these messages.
SheetCheck checkWith(const CampaignState& now, const Delivery& delivery);
/// The state with them, or why they cannot be taken. Only `anyway` takes those for another turn or player.
Result<CampaignState> admit(const CampaignState& now, const Delivery& delivery, bool anyway);

/// Gives the receipt.
Result<QStringList> addFleet(Campaign& campaign, int seat, const Message& message);
Result<SheetCheck> addSheet(Campaign& campaign, int seat, const Message& message, Filing filing = Filing::Replace,
                            bool anyway = false);
/// As one change, or not at all.
Result<QList<SheetCheck>> addSheets(Campaign& campaign, const QList<Delivery>& deliveries, bool anyway = true);
Status withdrawSheet(Campaign& campaign, int seat);
/// Notes that a question has gone out, so that the orders which bind their players now stand.
Status markAsked(Campaign& campaign);

} // namespace flagplot
