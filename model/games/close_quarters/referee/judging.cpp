#include "model/games/close_quarters/referee/turn.h"
#include "model/games/close_quarters/rules/movement.h"

#include <QHash>
#include <QSet>

#include <set>

namespace flagplot::cq {
namespace {

bool isAction(const Order& order) {
    return order.kind == OrderKind::Shoot || order.kind == OrderKind::Jump || order.kind == OrderKind::Ruthless;
}

void findUnits(Turn& turn) {
    std::vector<QHash<QString, int>> byName(turn.sheets.size());
    for (int index = 0; index < turn.position.units.size(); ++index)
        byName[turn.unit(index).player].insert(turn.unit(index).name, index);
    for (Sheet& sheet : turn.sheets)
        for (Instruction& instruction : sheet.instructions)
            instruction.unit = byName[sheet.player].value(instruction.order->unit, none);
}

/// O2. Builds are not orders to a unit, so several may pay into one.
void voidReplacedOrders(Sheet& sheet) {
    std::set<OrderSlot> given;
    for (auto it = sheet.instructions.rbegin(); it != sheet.instructions.rend(); ++it) {
        const Order& order = *it->order;
        if (order.kind == OrderKind::Mine || order.kind == OrderKind::Shift)
            it->verdict = {Fault::WithFleetListOnly};
        else if (order.kind != OrderKind::Build && !given.insert(order.slot()).second)
            it->verdict = {Fault::Replaced};
    }
}

/// O1
void limitOrders(const Turn& turn, Sheet& sheet) {
    const int limit = turn.position.settings.orderLimit;
    QSet<int> acting;
    for (Instruction& instruction : sheet.instructions) {
        if (!isAction(*instruction.order) || instruction.unit == none)
            continue;
        if (acting.size() < limit)
            acting << instruction.unit;
        else if (!acting.contains(instruction.unit))
            instruction.verdict = {Fault::OverLimit, QString::number(limit)};
    }
    sheet.unitsOrdered = static_cast<int>(acting.size());
}

/// O4. An order to the fleet overrides its units' earlier ones, and gives way to theirs on the same sheet.
void giveStandingOrders(Turn& turn, Sheet& sheet) {
    for (const bool toFleet : {true, false}) {
        for (Instruction& instruction : sheet.instructions) {
            const Order& order = *instruction.order;
            if (!order.isStanding() || !instruction.verdict.stands() || order.unit.isEmpty() != toFleet)
                continue;
            if (order.player == sheet.player) {
                instruction.verdict = {Fault::OwnPlayer};
                continue;
            }
            const bool peace = order.kind == OrderKind::NoShoot;
            PlayerSet& fleetPeace = turn.position.players[sheet.player].noShoot;
            if (toFleet)
                fleetPeace[order.player] = peace;
            for (const int index : toFleet ? turn.position.unitsOf(sheet.player) : QList{instruction.unit}) {
                turn.position.units[index].noShoot[order.player] = peace && !fleetPeace[order.player];
                turn.position.units[index].hostile[order.player] = !peace && fleetPeace[order.player];
            }
        }
    }
}

void judge(Turn& turn, Instruction& instruction) {
    const Order& order = *instruction.order;
    const Unit& unit = turn.unit(instruction.unit);
    Slate& slate = turn.slates[instruction.unit];
    if (order.kind == OrderKind::Shoot || order.kind == OrderKind::Ruthless) {
        instruction.aim = (order.kind == OrderKind::Shoot ? judgeShot : judgeRuthless)(turn.board, unit, order);
        instruction.verdict = instruction.aim.verdict;
        if (instruction.isLive(OrderKind::Shoot))
            slate.aimsAt = instruction.aim.target;
    } else if (order.kind == OrderKind::Jump) {
        instruction.verdict = judgeJump(turn.position, unit, order.hex);
    } else if (order.kind == OrderKind::Retreat) {
        const bool backward = backwardHexes(turn.position, unit).contains(order.hex);
        slate.preference = slate.newPreference = backward ? order.hex : Hex{};
        instruction.verdict = {backward ? Fault::None : Fault::NotBackward};
    }
}

} // namespace

void addressOrders(Turn& turn) {
    findUnits(turn);
    for (Sheet& sheet : turn.sheets)
        voidReplacedOrders(sheet);
}

void judgeOrders(Turn& turn) {
    findUnits(turn);
    turn.board = Board(turn.position);
    for (const Unit& unit : std::as_const(turn.position.units))
        turn.slates.push_back({.startingHp = unit.hp, .startingHex = unit.hex, .preference = unit.retreatTo});
    for (Sheet& sheet : turn.sheets) {
        for (Instruction& instruction : sheet.instructions) {
            const Order& order = *instruction.order;
            const bool needsUnit = order.kind != OrderKind::Build && !(order.isStanding() && order.unit.isEmpty());
            const bool onBoard = instruction.unit != none && turn.unit(instruction.unit).hex.isSet();
            if (needsUnit && !onBoard && instruction.verdict.stands())
                instruction.verdict = {Fault::NoSuchUnit};
        }
        limitOrders(turn, sheet);
        giveStandingOrders(turn, sheet);
        for (Instruction& instruction : sheet.instructions)
            if (instruction.verdict.stands() && instruction.unit != none)
                judge(turn, instruction);
    }
}

} // namespace flagplot::cq
