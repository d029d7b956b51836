#include "model/games/card_fleets/reading/sheet_check.h"

#include "model/core/text.h"
#include "model/games/card_fleets/reading/deck.h"
#include "model/games/card_fleets/reading/order_parser.h"
#include "model/reading/own_words.h"

#include <QRegularExpression>

namespace flagplot::cf {
namespace {

constexpr qsizetype worthReporting = 200;

/// Reports tell the round as well as the turn, so a sheet may be headed with either.
QList<Message> headedByTurn(QList<Message> messages, const Position& position) {
    const QRegularExpression round(fill("(?<!\")\\bround ?#?%1\\b", position.round),
                                   QRegularExpression::CaseInsensitiveOption);
    for (Message& message : messages)
        message.text.replace(round, fill("Turn %1", position.turn));
    return messages;
}

/// The GM may editBetween what its headings say, but no other error in the message as a whole.
bool isReadInPart(const Position& position, const Message& message) {
    const Addressee addressee = addresseeOf(position);
    Problems markup;
    const Problems misdirection =
        readHeadings(plainOwnWords(message.text, markup, addressee.players + addressee.names), addressee)
            .misdirection(addressee, position.mover);
    Problems problems = readStatements({{.text = message.text}}, addressee, position.mover).problems;
    problems.removeIf([&](const Problem& problem) { return misdirection.contains(problem); });
    return hasErrors(problems);
}

class SheetChecker {
public:
    SheetChecker(const Position& position, const QList<Message>& messages)
        : position_(position), statements_(readStatements(messages, addresseeOf(position), position.mover)),
          sheet_{.plan = std::make_shared<Plan>(position),
                 .check = {.problems = statements_.problems, .misdirected = statements_.misdirected}},
          plan_(*sheet_.plan) {
        statements_.list = withRowsWhole(
            statements_.list, [](const QString& text) { return parseHex(text).has_value() || sameName(text, "play"); });
        sheet_.check.refused = std::ranges::any_of(
            messages, [&](const Message& it) { return hasErrors(statements_.problems) && isReadInPart(position, it); });
    }

    CheckedSheet check() {
        takePlays();
        takeMoves();
        SheetCheck& check = sheet_.check;
        if (!hasSaidAnything_ && !check.refused)
            check.problems << warning(Text::tr("No orders were found in this message. To do nothing, write Pass."));
        if (!check.refused && !plan_.position().hasShips(position_.mover))
            check.problems << warning(
                fill(Text::tr("With this sheet %1 ends the turn with no ship on the board, and is out (P5)."),
                     position_.players[position_.mover].name));
        const int budget = position_.budgetOf(position_.mover);
        check.usage = fill(Text::tr("%1 of %2 production points spent"), budget - plan_.points(), budget);
        return sheet_;
    }

private:
    struct Written {
        ParsedOrder parsed;
        const Statement* statement = nullptr;
        /// For a play: the ship that it made.
        int made = none;
    };

    void complain(const Problem& problem) {
        sheet_.check.refused = sheet_.check.refused || problem.severity == Severity::Error;
        if (sheet_.check.problems.size() < worthReporting)
            sheet_.check.problems << problem;
    }

    void takePlays() {
        const OrderParser reader(position_);
        for (const Statement& statement : std::as_const(statements_.list))
            for (const ParsedOrder& parsed : reader.plays(statement))
                if (plays_.size() <= mostDeckCards + worthReporting)
                    plays_ << Written{parsed, &statement};
        for (Written& play : plays_) {
            const auto replaces = [&](const Written& later) {
                return later.statement->message > play.statement->message && later.parsed.hex.isSet() &&
                       later.parsed.hex == play.parsed.hex;
            };
            if (std::ranges::any_of(plays_, replaces))
                continue;
            const Hex site = play.parsed.hex.isSet() ? play.parsed.hex : siteFor(play.parsed);
            if (!site.isSet())
                complain(play.statement->problem(
                    Severity::Error, fill(Text::tr("From no free home hex can the %1 reach %2 this turn (P3)."),
                                          position_.cards[play.parsed.card].name, play.parsed.goal)));
            else if (take({Order::Kind::Play, play.parsed.card, site}, *play.statement))
                play.made = static_cast<int>(plan_.position().ships.size()) - 1;
        }
    }

    /// Where it can, it keeps clear of the hexes that other plays name.
    [[nodiscard]] Hex siteFor(const ParsedOrder& parsed) const {
        QList<Hex> named;
        for (const Written& play : plays_)
            named << play.parsed.hex << play.parsed.goal;
        const Hex site = plan_.siteFor(parsed.card, parsed.goal, named);
        return site.isSet() ? site : plan_.siteFor(parsed.card, parsed.goal, {});
    }

    void takeMoves() {
        const OrderParser reader(plan_.position());
        QList<Written> moves;
        std::map<int, int> lastMessageFor;
        for (const Statement& statement : std::as_const(statements_.list)) {
            const Result<QList<ParsedOrder>> parsedOrders = reader.all(statement);
            if (!parsedOrders) {
                complain(parsedOrders.problems().first());
                continue;
            }
            auto play = std::ranges::find(plays_, &statement, &Written::statement);
            int justPlayed = none;
            for (ParsedOrder parsed : *parsedOrders) {
                hasSaidAnything_ = true;
                sheet_.check.passes = sheet_.check.passes || parsed.kind == ParsedOrder::Kind::Pass;
                if (parsed.kind == ParsedOrder::Kind::Play)
                    justPlayed = play == plays_.end() ? none : (play++)->made;
                parsed.ship = parsed.ship == none ? justPlayed : parsed.ship;
                if (parsed.kind != ParsedOrder::Kind::Play && parsed.kind != ParsedOrder::Kind::Pass &&
                    parsed.ship != none) {
                    moves << Written{parsed, &statement};
                    lastMessageFor[parsed.ship] = statement.message;
                }
            }
        }
        for (const Written& move : std::as_const(moves)) {
            const ParsedOrder& parsed = move.parsed;
            if (parsed.kind != ParsedOrder::Kind::Hold && move.statement->message == lastMessageFor[parsed.ship])
                take(parsed.kind == ParsedOrder::Kind::Attack ? Order{Order::Kind::Attack, parsed.ship, parsed.hex}
                                                              : plan_.moveOf(parsed.ship, parsed.hex),
                     *move.statement);
        }
    }

    bool take(const Order& order, const Statement& statement) {
        if (sheet_.check.refused && sheet_.check.problems.size() >= worthReporting)
            return false;
        const Position& planned = plan_.position();
        CheckedOrder checked{toJson(order, planned), toText(order, planned), plan_.fault(order)};
        const bool isLegal = checked.fault.isEmpty();
        checked.json["line"] = statement.line;
        checked.json["void"] = !isLegal;
        if (!isLegal) {
            checked.json["reason"] = checked.fault;
            complain(statement.problem(Severity::Error,
                                       fill(Text::tr("“%1” is illegal: %2."), checked.text.chopped(1), checked.fault)));
        } else if (order.kind != Order::Kind::Play && plan_.isInDoubt(order)) {
            complain(
                statement.problem(Severity::Warning, fill(Text::tr("“%1” depends on an earlier duel. If its way is not "
                                                                   "clear by then, the ship stays where it is (P4)."),
                                                          checked.text.chopped(1))));
        }
        if (isLegal && order.kind == Order::Kind::Attack)
            checked.json["wins"] = noteOdds(order, statement);
        if (isLegal)
            plan_.take(order);
        mark(order, isLegal);
        sheet_.check.orders << checked;
        return isLegal;
    }

    /// Gives the chance that this ship is the one to destroy its target.
    double noteOdds(const Order& order, const Statement& statement) {
        const Position& planned = plan_.position();
        const Ship& ship = planned.ships[order.what];
        const Ship& target = planned.ships[plan_.board().shipAt(order.hex)];
        Assault assault = assaultOn(plan_, order.hex);
        const DuelOdds odds = assault.add(planned.duellistOf(ship));
        const QString text =
            plan_.board().isInDoubt(order.hex)
                ? fill(Text::tr("%1 next against %2 on %3: %4. In all, the target is destroyed %5."), ship.name,
                       target.name, order.hex, oddsText(odds), percentText(assault.destroyed()))
                : fill(Text::tr("%1 against %2 on %3: %4."), ship.name, target.name, order.hex, oddsText(odds));
        complain(statement.problem(Severity::Note, text));
        QList<Highlight>& highlights = sheet_.check.marks.highlights;
        highlights.removeIf([&](const Highlight& it) { return it.hex == order.hex; });
        highlights << Highlight{order.hex, Highlight::Tone::Danger, percentText(assault.destroyed())};
        return odds.attackerWins;
    }

    void mark(const Order& order, bool isLegal) {
        Overlay& marks = sheet_.check.marks;
        if (!position_.map.inBounds(order.hex))
            return;
        if (order.kind != Order::Kind::Play) {
            marks.arrows << Arrow{order.kind == Order::Kind::Attack ? Arrow::Kind::Shot : Arrow::Kind::Jump,
                                  plan_.position().ships[order.what].hex, order.hex, position_.mover, !isLegal};
        } else if (isLegal) {
            const Ship& ship = plan_.position().ships.last();
            Token& token = marks.tokens.emplace_back(tokenOf(position_.cards[order.what], position_.mover));
            std::tie(token.id, token.label, token.hex, token.ghost) = std::tuple(ship.id, ship.name, ship.hex, true);
        }
    }

    const Position& position_;
    Statements statements_;
    CheckedSheet sheet_;
    Plan& plan_;
    QList<Written> plays_;
    bool hasSaidAnything_ = false;
};

} // namespace

CheckedSheet checkSheet(const Position& position, int seat, const QList<Message>& messages) {
    if (messages.isEmpty() || seat != position.mover) {
        CheckedSheet sheet{.plan = std::make_shared<Plan>(position), .check = {.refused = !messages.isEmpty()}};
        if (sheet.check.refused)
            sheet.check.problems << error(fill(Text::tr("It is the turn of %1, not of %2 (P2)."),
                                               position.players[position.mover].name, position.players[seat].name));
        return sheet;
    }
    CheckedSheet sheet = SheetChecker(position, headedByTurn(messages, position)).check();
    if (messages.size() == 1)
        sortByLine(sheet.check.problems);
    return sheet;
}

Assault assaultOn(const Plan& plan, Hex hex) {
    const Position& position = plan.position();
    Assault assault(position.duellistOf(position.ships[plan.board().shipAt(hex)]));
    for (const Order& order : plan.orders())
        if (order.kind == Order::Kind::Attack && order.hex == hex)
            assault.add(position.duellistOf(position.ships[order.what]));
    return assault;
}

} // namespace flagplot::cf
