#pragma once

#include "model/core/result.h"
#include "model/game/game.h"

/// The queue of what the reader could not make out, and the GM's answers to it.
namespace flagplot {

class Campaign;
class CampaignState;
struct Delivery;

struct OpenDoubt : Doubt {
    int seat = 0;
    /// As they stand in the message.
    QString words;

    /// Short enough to type, and the same for as long as the doubt is open.
    [[nodiscard]] QString shortId() const;
};

/// Those that need an answer, in the order of the sheet.
QList<OpenDoubt> openDoubts(int seat, const QList<Message>& messages, const SheetCheck& check);
QList<OpenDoubt> openDoubts(const CampaignState& now, int seat);
/// Of the whole turn, seat by seat.
QList<OpenDoubt> openDoubts(const CampaignState& now);
/// Where players alternate, a sheet cannot be filed with a doubt open, and so never reaches that queue.
bool isRefusedInDoubt(const CampaignState& now, const Delivery& delivery);

/// The hints with that answer among them, if its orders can be read. No orders are "not an order".
Result<ReadingHints> withAnswer(const GameState& state, const QList<Message>& messages, ReadingHints hints,
                                const OpenDoubt& doubt, const Doubt::Answer& answer);
/// Each is one change of the campaign.
Status settle(Campaign& campaign, const OpenDoubt& doubt, const Doubt::Answer& answer);
Status forgetNickname(Campaign& campaign, int seat, const QString& nickname);

/// What those orders would do on the map, with their hexes lit.
Overlay previewOf(const GameState& state, int seat, const QString& orders);
/// “duchess” is MC80
QString nicknameText(const QString& nickname, const QString& unit);
/// Its orders, and what it would teach.
QString toText(const Doubt::Answer& answer);

} // namespace flagplot
