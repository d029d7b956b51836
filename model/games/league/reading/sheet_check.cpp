#include "model/games/league/reading/sheet_check.h"

#include "model/core/text.h"
#include "model/games/league/presentation/overlays.h"
#include "model/games/league/presentation/picture.h"
#include "model/games/league/reading/order_parser.h"
#include "model/games/league/rules/sheet.h"

namespace flagplot::league {
namespace {

constexpr qsizetype mostStatements = 2'000;

class SheetReader {
public:
    SheetReader(const Position& position, int seat) : position_(position), seat_(seat), parser_(position, seat) {}

    Orders read(const QList<Statement>& statements, const QList<Message>& messages) {
        for (qsizetype at = 0; at < statements.size(); ++at) {
            const Statement& statement = statements[at];
            if (at == mostStatements) {
                problems << statement.problem(
                    Severity::Error,
                    fill(Text::tr("A sheet may have %1 orders. From here on, nothing was read."), mostStatements));
                break;
            }
            if (at > 0 && statements[at - 1].line != statement.line)
                parser_.newLine();
            readOne(statement);
        }
        orders_.removeIf([&](const Order& order) {
            const bool leaderless = order.members.any() && order.team == none;
            if (leaderless)
                problems +=
                    from(messages[order.message].source,
                         {error(Text::tr("A joint strike needs a named winner, so this one was not taken (L1)."),
                                order.line)});
            return leaderless;
        });
        return orders_;
    }

    Problems problems;

private:
    void readOne(const Statement& statement) {
        static const QStringList verbs{"jump",  "attack", "buy",    "split",  "merge",  "ally",  "strike", "waive",
                                       "fallb", "declar", "accept", "refuse", "permit", "expel", "share",  "defend"};
        if (foldName(statement.text) == "forceorder" || foldName(statement.text) == "otherorders" ||
            (statement.text.size() < 30 && !statement.text.contains(',') && saysPass(statement.text)))
            return;
        const Result<Orders> read = parser_.read(statement.text);
        if (read) {
            for (const Order& order : *read)
                add(order, statement);
        } else if (const QString cause = read.problems().first().text; !cause.isEmpty()) {
            problems << statement.problem(Severity::Error,
                                          fill(Text::tr("“%1” was not read. %2"), excerpt(statement.text), cause));
        } else {
            problems << statement.notUnderstood(verbs + position_.planetNames() + position_.forceNames(seat_),
                                                "FORCE: Attack PLANET.");
        }
    }

    void add(Order order, const Statement& statement) {
        std::tie(order.line, order.message) = std::tie(statement.line, statement.message);
        if (order.kind == Kind::Strike && order.planet == none) {
            nameWinner(order.team, statement);
            return;
        }
        if (order.isMove())
            dropEarlierMoves(order, statement);
        const QString slot = slotOf(order);
        const qsizetype earlier = slot.isEmpty() ? none : slots_.lastIndexOf(slot);
        const bool sameMessage = earlier != none && orders_[earlier].message == order.message;
        if (sameMessage && !order.portions.isEmpty()) {
            orders_[earlier].portions += order.portions;
            return;
        }
        // Within one message, numbers of mechs add up. An amendment replaces them.
        if (earlier != none && !(sameMessage && order.count > 0)) {
            problems << statement.problem(
                sameMessage ? Severity::Warning : Severity::Note,
                fill(Text::tr("This takes the place of the order on line %1."), orders_[earlier].line));
            for (qsizetype at = earlier; at != none; at = slots_.lastIndexOf(slot)) {
                orders_.removeAt(at);
                slots_.removeAt(at);
            }
        }
        orders_ << order;
        slots_ << slot;
    }

    /// An amendment that moves a force says all that it does, however it was divided before.
    void dropEarlierMoves(const Order& move, const Statement& statement) {
        for (qsizetype at = orders_.size() - 1; at >= 0; --at) {
            const Order& old = orders_.at(at);
            if (!old.isMove() || old.message == move.message || !sameName(old.force, move.force))
                continue;
            problems << statement.problem(Severity::Note,
                                          fill(Text::tr("This takes the place of the order on line %1."), old.line));
            orders_.removeAt(at);
            slots_.removeAt(at);
        }
    }

    void nameWinner(int winner, const Statement& statement) {
        const auto strike =
            std::find_if(orders_.rbegin(), orders_.rend(), [](const Order& it) { return it.members.any(); });
        if (strike != orders_.rend() && strike->team == none)
            strike->team = winner;
        else
            problems << statement.problem(
                Severity::Error, Text::tr("This names a winner, but follows no joint strike that lacks one (L1)."));
    }

    const Position& position_;
    int seat_;
    OrderParser parser_;
    Orders orders_;
    QStringList slots_;
};

} // namespace

Addressee addresseeOf(const Position& position) {
    Addressee addressee{position.turn, position.teamNames(), position.planetNames()};
    for (const Force& force : position.forces)
        addressee.names << force.name;
    addressee.names.removeDuplicates();
    return addressee;
}

CheckedSheet checkSheet(const Position& position, int seat, const QList<Message>& messages) {
    const Statements statements = readStatements(messages, addresseeOf(position), seat);
    SheetReader reader(position, seat);
    CheckedSheet sheet{.orders = reader.read(statements.list, messages), .after = position};
    SheetCheck& check = sheet.check;
    check.problems = statements.problems + reader.problems;
    check.misdirected = statements.misdirected;
    check.passes = !messages.isEmpty() && saysPass(messages.last().text);
    if (!messages.isEmpty() && statements.list.isEmpty())
        check.problems << warning(Text::tr("No orders were found in this message."));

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
