#include "model/games/close_quarters/reading/sheet_reader.h"

#include "model/core/text.h"
#include "model/games/close_quarters/reading/binder.h"
#include "model/games/close_quarters/reading/sheet_table.h"
#include "model/games/close_quarters/referee/referee.h"
#include "model/reading/own_words.h"
#include "model/reading/typography.h"

#include <QRegularExpression>
#include <QSet>

#include <map>
#include <ranges>
#include <set>

namespace flagplot::cq {
namespace {

constexpr qsizetype worthReporting = 500;

bool isHold(const Order& order) {
    return (order.kind == OrderKind::Jump || order.kind == OrderKind::Shoot) && !order.hex.isSet();
}

/// Reads one message. Names are looked up on `board`: the position once this player's builds and deployment are made.
class MessageReader {
public:
    MessageReader(const Position& position, const Position& board, int player, const Binder& binder)
        : position_(position), board_(board), player_(player), binder_(binder) {}

    SheetReading read(const QString& text) {
        const BoardNames& names = binder_.names();
        const QStringList givenNames = newNames(text);
        const Headings headings =
            readHeadings(plainOwnWords(text, reading_.problems, names.allNames() + givenNames), addresseeOf(position_));
        const SheetParts parts = separateTable(headings.text, names.lexicon(), board_.map);
        const Drafts drafts = draftOrders({parts.prose, names.lexicon().read(parts.prose), board_.map});
        reading_.problems += headings.notes + parts.problems + drafts.problems;
        reading_.hasTable = !parts.rows.isEmpty();
        reading_.isBlank = parts.rows.isEmpty() && drafts.orders.empty() && drafts.problems.isEmpty();
        for (const Draft& draft : drafts.orders)
            bind(draft);
        restoreTypography(givenNames);
        if (std::ranges::any_of(reading_.orders, isHold))
            questionHolds();
        readTable(parts.rows, drafts.mentionsJumps);
        checkAddress(headings);
        sortByLine(reading_.problems);
        return reading_;
    }

private:
    /// The quoted names that builds are given, which no position has yet.
    static QStringList newNames(const QString& text) {
        static const QRegularExpression naming(R"re(named "((?:[^"\n]|""){1,60})")re");
        QStringList names;
        for (auto matches = naming.globalMatch(text); matches.hasNext() && names.size() < 20;)
            names << matches.next().captured(1).replace("\"\"", "\"");
        return names;
    }

    /// A new name in quotes keeps its own apostrophes and dashes.
    void restoreTypography(const QStringList& givenNames) {
        for (const QString& name : givenNames)
            if (const QString plain = plainTypography(name); plain != name && nameFault(name).isEmpty())
                for (Order& order : reading_.orders)
                    if (order.kind == OrderKind::Build && order.name == plain)
                        order.name = name;
    }

    void report(Problems problems, int line) {
        for (Problem& problem : problems) {
            problem.line = line;
            const bool repeated = !reading_.problems.isEmpty() && reading_.problems.last() == problem;
            if (!repeated && reading_.problems.size() < worthReporting)
                reading_.problems << problem;
            else if (reading_.problems.size() == worthReporting)
                reading_.problems << error(Text::tr("There are more problems from here on, too many to list."), line);
        }
    }

    void noteMention(const Mention& unit, bool recognised) {
        reading_.unitsRecognised += recognised && !unit.isEmpty() ? 1 : 0;
        if (!recognised && !binder_.names().enemiesCalled(unit.name).isEmpty())
            foreignUnits_ << unit.name.toCaseFolded();
    }

    void bind(const Draft& draft) {
        static const QRegularExpression theRest(R"(\b(?:else|others?|rest|remaining)\b)",
                                                QRegularExpression::CaseInsensitiveOption);
        const bool holds = draft.verb == Word::Hold || draft.verb == Word::HoldFire;
        if (holds && draft.unit.name.contains(theRest) && !binder_.names().ownUnit(draft.unit))
            return;
        const Result<Orders> orders = binder_.bind(draft);
        report(orders.problems(), draft.line);
        noteMention(draft.unit, orders || binder_.names().ownUnit(draft.unit));
        if (orders)
            reading_.orders += *orders;
    }

    /// "Jump to D12 and hold" may not have been meant to cancel the jump.
    void questionHolds() {
        std::map<OrderSlot, Order> given;
        for (const Order& order : std::as_const(reading_.orders)) {
            if (!isHold(order))
                given[order.slot()] = order;
            else if (const auto earlier = given.extract(order.slot()))
                report({warning(fill(Text::tr("This order to hold cancels “%1”"), toText(earlier.mapped(), board_)))},
                       order.line);
        }
    }

    /// O5
    void readTable(const QList<TableRow>& rows, bool sheetHasJumps) {
        std::map<QString, Hex> jumps;
        for (const Order& order : std::as_const(reading_.orders))
            if (order.kind == OrderKind::Jump)
                jumps[order.unit] = order.hex;
        Orders deployments;
        for (const TableRow& row : rows) {
            Result<int> found = binder_.names().ownUnit({.name = row.name});
            if (!found && !position_.isSetUp())
                if (const Result<int> there = binder_.names().ownUnit({.name = row.name, .hex = row.start}))
                    found = there;
            noteMention({.name = row.name}, static_cast<bool>(found));
            report(found.problems(), row.line);
            if (!found)
                continue;
            const Unit& unit = position_.units.value(*found, board_.units[*found]);
            const bool deploys = position_.isSetUp() && row.start.isSet() && *found < position_.units.size();
            if (deploys && row.start != unit.hex)
                deployments << Order{.kind = OrderKind::Deploy, .unit = unit.name, .hex = row.start, .line = row.line};
            compareWithBoard(row, unit, deploys);
            const Hex start = deploys ? row.start : unit.hex;
            const auto jump = jumps.find(unit.name);
            if (sheetHasJumps || jump != jumps.end())
                compareWithOrders(row, unit, start, jump == jumps.end() ? Hex{} : jump->second);
            else if (row.end.isSet() && row.end != start)
                reading_.orders << Order{.kind = OrderKind::Jump, .unit = unit.name, .hex = row.end, .line = row.line};
        }
        reading_.orders = deployments + reading_.orders;
        std::ranges::stable_sort(reading_.orders, {}, &Order::line);
    }

    void compareWithBoard(const TableRow& row, const Unit& unit, bool deploys) {
        const auto warn = [&](const QString& text) { report({warning(text)}, row.line); };
        if (row.hp >= 0 && row.hp != unit.hp)
            warn(fill(Text::tr("The table gives %1 %2 HP, but it has %3."), unit.name, row.hp, unit.hp));
        if (row.start.isSet() && row.start != unit.hex && !deploys)
            warn(fill(Text::tr("The table starts %1 on %2, but it is on %3."), unit.name, row.start, unit.hex));
        const bool discarded = row.remark.endsWith("discarded", Qt::CaseInsensitive);
        const bool stated = discarded || row.remark.endsWith("equipped", Qt::CaseInsensitive);
        const int upgrade = binder_.cards().upgrade(stated ? row.remark.section(' ', 0, -2) : row.remark);
        if (upgrade != none && (discarded ? !unit.discarded.contains(upgrade) : unit.upgrade != upgrade))
            warn(fill(Text::tr("The table says “%1” of %2, but the board does not."), excerpt(row.remark), unit.name));
    }

    void compareWithOrders(const TableRow& row, const Unit& unit, Hex start, Hex ordered) {
        if (!row.end.isSet() || row.end == (ordered.isSet() ? ordered : start))
            return;
        const QString text =
            ordered.isSet()
                ? fill(Text::tr("The table ends %1 on %2, but its order is to jump to %3. The order counts (O5)."),
                       unit.name, row.end, ordered)
                : fill(Text::tr("The table moves %1 to %2, but no order does. It stays on %3 (O5)."), unit.name,
                       row.end, start);
        report({warning(text)}, row.line);
    }

    void checkAddress(const Headings& headings) {
        const QString& name = position_.players[player_].name;
        Problems wrong = headings.misdirection(addresseeOf(position_), player_);
        if ((headings.player == none || headings.player == player_) && reading_.unitsRecognised == 0 &&
            foreignUnits_.size() > 1)
            wrong << error(fill(Text::tr("This sheet names other players' units, and none of %1."), name), 1);
        reading_.headedFor = headings.player;
        reading_.misdirected = !wrong.isEmpty();
        reading_.problems = wrong + reading_.problems;
    }

    const Position& position_;
    const Position& board_;
    int player_;
    const Binder& binder_;
    SheetReading reading_;
    QSet<QString> foreignUnits_;
};

/// An amendment takes the place of the order that it replaces, since place decides who may act (O1) and who goes (J3).
void amend(Orders& sheet, const Orders& amendments) {
    std::map<OrderSlot, qsizetype> places;
    for (qsizetype at = 0; at < sheet.size(); ++at)
        places[sheet[at].slot()] = at;
    for (const Order& order : amendments) {
        if (const auto place = places.extract(order.slot()))
            sheet[place.mapped()] = order;
        else
            sheet << order;
    }
}

/// A hold cancels the unit's earlier order of that kind, and is no order itself.
void dropHolds(Orders& orders) {
    std::set<OrderSlot> held;
    Orders kept;
    for (const Order& order : std::views::reverse(std::as_const(orders))) {
        if (isHold(order))
            held.insert(order.slot());
        else if (!held.contains(order.slot()))
            kept << order;
    }
    orders = {kept.crbegin(), kept.crend()};
}

SheetReading readOn(const Position& position, const Position& board, int player, const QList<Message>& messages) {
    const Binder binder(board, player);
    SheetReading sheet;
    for (int index = 0; index < messages.size(); ++index) {
        SheetReading next = MessageReader(position, board, player, binder).read(messages[index].text);
        for (Order& order : next.orders)
            order.message = index;
        amend(sheet.orders, next.orders);
        next.orders = sheet.orders;
        next.problems = sheet.problems + from(messages[index].source, next.problems);
        sheet = next;
    }
    dropHolds(sheet.orders);
    return sheet;
}

} // namespace

SheetReading readSheet(const Position& position, int player, const QList<Message>& messages) {
    // Units that this sheet builds or deploys can be given orders on it, so it may need a second reading.
    SheetReading reading = readOn(position, position, player, messages);
    Orders preparations = reading.orders;
    preparations.removeIf(
        [](const Order& order) { return order.kind != OrderKind::Build && order.kind != OrderKind::Deploy; });
    Position board = planTurn(position, player, preparations).board;
    if (board.units == position.units)
        return reading;
    board.builds = position.builds;
    return readOn(position, board, player, messages);
}

SheetReading readSheet(const Position& position, int player, const QString& text) {
    return readSheet(position, player, QList{Message{.text = text}});
}

Addressee addresseeOf(const Position& position) {
    Addressee addressee{position.turn, position.playerNames()};
    for (const Unit& unit : position.units)
        addressee.names << unit.name;
    return addressee;
}

} // namespace flagplot::cq
