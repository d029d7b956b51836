#include "model/campaign/doubts.h"

#include "model/campaign/sheets.h"
#include "model/core/text.h"

#include <QCryptographicHash>

namespace flagplot {
namespace {

constexpr int longestTypedOrders = 2'000;

Status storeHints(Campaign& campaign, int seat, const ReadingHints& hints) {
    const auto stored = addSheets(campaign, {{.seat = seat, .filing = Filing::Amend, .hints = hints}});
    return stored ? Status(done) : errorsIn(stored.problems());
}

} // namespace

QString OpenDoubt::shortId() const {
    return QCryptographicHash::hash(fill("%1 %2", seat, id).toUtf8(), QCryptographicHash::Sha1).toHex().left(8);
}

QList<OpenDoubt> openDoubts(int seat, const QList<Message>& messages, const SheetCheck& check) {
    QList<OpenDoubt> open;
    QSet<QString> seen;
    for (const Doubt& doubt : check.doubts) {
        // A message that was sent twice has the same doubts twice, and one answer settles both.
        if (doubt.isRemark || seen.contains(doubt.id))
            continue;
        seen << doubt.id;
        open << OpenDoubt{doubt, seat, messages[doubt.span.message].text.mid(doubt.span.offset, doubt.span.length)};
    }
    return open;
}

QList<OpenDoubt> openDoubts(const CampaignState& now, int seat) {
    return openDoubts(seat, now.sheet(seat).messages, now.check(seat));
}

QList<OpenDoubt> openDoubts(const CampaignState& now) {
    QList<OpenDoubt> open;
    for (const int seat : now.due())
        open += openDoubts(now, seat);
    return open;
}

bool isRefusedInDoubt(const CampaignState& now, const Delivery& delivery) {
    const int seat = delivery.seat;
    if (seat < 0 || seat != now.standing.mover || now.isOver() || now.standing.seats[seat].needsFleet)
        return false;
    const SheetCheck check = checkWith(now, delivery);
    return check.refused && !check.misdirected && !std::ranges::all_of(check.doubts, &Doubt::isRemark);
}

Result<ReadingHints> withAnswer(const GameState& state, const QList<Message>& messages, ReadingHints hints,
                                const OpenDoubt& doubt, const Doubt::Answer& answer) {
    if (answer.orders.size() > longestTypedOrders)
        return error(fill(Text::tr("That is past the limit of %1 characters for an answer."), longestTypedOrders));
    hints.settled[doubt.id] = answer.orders.trimmed();
    if (std::ranges::count(state.check(doubt.seat, messages, hints).doubts, doubt.id, &Doubt::id) > 0) {
        const QString cause =
            errorsIn(state.check(doubt.seat, {{.text = answer.orders}}, hints).problems).value(0).text;
        return error(cause.isEmpty() ? fill(Text::tr("No order was found in “%1”."), excerpt(answer.orders)) : cause);
    }
    if (!answer.nickname.isEmpty())
        hints.nicknames[answer.nickname.simplified().toLower()] = answer.unit;
    return hints;
}

Status settle(Campaign& campaign, const OpenDoubt& doubt, const Doubt::Answer& answer) {
    if (std::ranges::count(campaign.now()->check(doubt.seat).doubts, doubt.id, &Doubt::id) == 0)
        return error(fill(Text::tr("“%1” is no longer in doubt."), excerpt(doubt.words)));
    const Result<ReadingHints> hints = withAnswer(*campaign.state(), campaign.now()->sheet(doubt.seat).messages,
                                                  campaign.now()->sheet(doubt.seat).hints, doubt, answer);
    return hints ? storeHints(campaign, doubt.seat, *hints) : hints.problems();
}

Status forgetNickname(Campaign& campaign, int seat, const QString& nickname) {
    ReadingHints hints = campaign.now()->sheet(seat).hints;
    if (hints.nicknames.erase(nickname.simplified().toLower()) == 0)
        return error(fill(Text::tr("No nickname “%1” is remembered for %2."), excerpt(nickname),
                          campaign.standing().seats[seat].name));
    return storeHints(campaign, seat, hints);
}

Overlay previewOf(const GameState& state, int seat, const QString& orders) {
    if (orders.isEmpty())
        return {};
    Overlay marks = state.check(seat, {{.text = orders}}).marks;
    for (const Arrow& arrow : std::as_const(marks.arrows))
        marks.highlights << Highlight{arrow.from, Highlight::Tone::Focus}
                         << Highlight{arrow.to, Highlight::Tone::Focus};
    for (const Token& token : std::as_const(marks.tokens))
        marks.highlights << Highlight{token.hex, Highlight::Tone::Focus};
    return marks;
}

QString nicknameText(const QString& nickname, const QString& unit) {
    return fill(Text::tr("“%1” is %2"), excerpt(nickname), unit);
}

QString toText(const Doubt::Answer& answer) {
    if (answer.orders.isEmpty())
        return Text::tr("Not an order");
    return answer.nickname.isEmpty() ? answer.orders.simplified()
                                     : fill(Text::tr("%1 (From now on, %2.)"), answer.orders.simplified(),
                                            nicknameText(answer.nickname, answer.unit));
}

} // namespace flagplot
