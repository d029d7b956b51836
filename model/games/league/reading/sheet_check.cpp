#include "model/games/league/reading/sheet_check.h"

#include "model/core/text.h"
#include "model/games/league/presentation/overlays.h"
#include "model/games/league/presentation/picture.h"
#include "model/games/league/reading/interpreter.h"
#include "model/games/league/rules/sheet.h"
#include "model/reading/sheets/sheet_reader.h"

namespace flagplot::league {
namespace {

constexpr qsizetype mostOrders = 2'000;

/// Says which orders take the place of which.
class SheetAssembler {
public:
    explicit SheetAssembler(const QList<Message>& messages) : messages_(messages) {}

    void add(const Order& order) {
        if (order.isMove())
            dropEarlierMoves(order);
        const QString slot = slotOf(order);
        const qsizetype earlier = slot.isEmpty() ? none : slots_.lastIndexOf(slot);
        const bool sameMessage = earlier != none && orders[earlier].message == order.message;
        if (sameMessage && !order.portions.isEmpty()) {
            orders[earlier].portions += order.portions;
            return;
        }
        // Within one message, numbers of mechs add up. An amendment replaces them.
        for (qsizetype at = sameMessage && order.count > 0 ? none : earlier; at != none; at = slots_.lastIndexOf(slot))
            drop(at, order);
        orders << order;
        slots_ << slot;
    }

    Orders orders;
    Problems problems;

private:
    /// An amendment that moves a force says all that it does, however it was divided before.
    void dropEarlierMoves(const Order& move) {
        for (qsizetype at = orders.size() - 1; at >= 0; --at)
            if (const Order& old = orders.at(at);
                old.isMove() && old.message != move.message && sameName(old.force, move.force))
                drop(at, move);
    }

    void drop(qsizetype at, const Order& later) {
        problems << Problem{orders[at].message == later.message ? Severity::Warning : Severity::Note,
                            fill(Text::tr("This takes the place of the order on line %1."), orders[at].line),
                            later.line, messages_[later.message].source};
        orders.removeAt(at);
        slots_.removeAt(at);
    }

    const QList<Message>& messages_;
    QStringList slots_;
};

CheckedSheet readOn(const Position& position, const Position& divided, int seat, const QList<Message>& messages,
                    const ReadingHints& hints) {
    Interpreter game(divided, seat, position.forces.size());
    const reading::DraftedSheet read = reading::readMessages(game, messages, hints);
    SheetAssembler sheet(messages);
    for (const reading::Draft& draft : read.drafts.mid(0, mostOrders)) {
        Order order = game.orderOf(draft);
        std::tie(order.line, order.message) = std::tie(draft.line, draft.message);
        sheet.add(order);
    }
    SheetCheck check = read.check;
    check.problems += sheet.problems;
    if (read.drafts.size() > mostOrders)
        check.problems << error(
            fill(Text::tr("A sheet may have %1 orders. From here on, nothing was read."), mostOrders),
            read.drafts[mostOrders].line);
    if (read.isBlank)
        check.problems << warning(Text::tr("No orders were found in this message."));
    return {sheet.orders, check, position};
}

/// Forces that a sheet splits off can be given orders on it, so it may need a second reading.
CheckedSheet readSheet(const Position& position, int seat, const QList<Message>& messages, const ReadingHints& hints) {
    const CheckedSheet sheet = readOn(position, position, seat, messages, hints);
    Position divided = position;
    for (const Order& order : sheet.orders) {
        const int source = order.kind == Kind::Split ? divided.forceNamed(seat, order.force) : none;
        if (source != none && !order.other.isEmpty() && divided.forceNamed(seat, order.other) == none) {
            const Force whole = divided.forces[source];
            divided.forces << Force{order.other, seat, whole.planet, order.count, whole.inOrbit};
        }
    }
    return divided.forces.size() == position.forces.size() ? sheet : readOn(position, divided, seat, messages, hints);
}

} // namespace

CheckedSheet checkSheet(const Position& position, int seat, const QList<Message>& messages, const ReadingHints& hints) {
    CheckedSheet sheet = readSheet(position, seat, messages, hints);
    SheetCheck& check = sheet.check;
    Orders all = sheet.orders;
    const QList<Verdict> verdicts = carryOut(sheet.after, seat, all, nullptr);
    for (qsizetype at = 0; at < all.size(); ++at) {
        const Order& order = all[at];
        CheckedOrder checked{toJson(order, position), toText(order, position), toText(verdicts[at])};
        if (at >= sheet.orders.size()) {
            check.problems << (checked.fault.isEmpty()
                                   ? note(fill(Text::tr("Last turn's fallback adds “%1” (L4)"), checked.text))
                                   : warning(fill(Text::tr("Last turn's fallback, “%1”, is void: %2."), checked.text,
                                                  checked.fault)));
            continue;
        }
        checked.binding = order.isBinding() && verdicts[at].stands();
        checked.json["line"] = order.line;
        checked.json["void"] = !verdicts[at].stands();
        if (!verdicts[at].stands()) {
            checked.json["reason"] = checked.fault;
            check.problems +=
                from(messages[order.message].source,
                     {warning(fill(Text::tr("“%1” is void: %2."), checked.text, checked.fault), order.line)});
        }
        check.orders << checked;
    }
    if (messages.size() == 1)
        sortByLine(check.problems);
    const int treasury = position.players[seat].treasury;
    check.usage =
        fill(Text::tr("%1 of %2 in the treasury spent"), treasury - sheet.after.players[seat].treasury, treasury);
    check.marks = ordersOverlay(position, sheet.after, seat, all, verdicts);
    return sheet;
}

} // namespace flagplot::league
