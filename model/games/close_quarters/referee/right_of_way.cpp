#include "model/mechanics/right_of_way.h"

#include "model/game/position_json.h"
#include "model/games/close_quarters/referee/turn.h"

#include <set>

namespace flagplot::cq {
namespace {

bool isShotAtRange(const Turn& turn, const Instruction& instruction) {
    return instruction.isLive(OrderKind::Shoot) && instruction.aim.target != none &&
           turn.unit(instruction.unit).hex != instruction.order->hex;
}

/// What each player who shoots a unit claims, by the index of that unit.
std::map<int, QList<Claim>> claimsOf(const Turn& turn) {
    std::map<int, QList<Claim>> claims;
    for (const JudgedSheet& sheet : turn.sheets) {
        for (const Instruction& instruction : sheet.instructions) {
            if (!isShotAtRange(turn, instruction))
                continue;
            QList<Claim>& onTarget = claims[instruction.aim.target];
            if (onTarget.isEmpty() || onTarget.last().seat != sheet.player)
                onTarget << Claim{.seat = sheet.player};
            ++onTarget.last().size;
        }
        for (const Instruction& instruction : sheet.instructions) {
            if (instruction.isLive(OrderKind::Waive))
                claims[instruction.aim.target].last().waives = true;
            if (instruction.isLive(OrderKind::JointStrike)) {
                Claim& claim = claims[instruction.aim.target].last();
                claim.members = seatsIn(PlayerSet(instruction.order->partners).set(sheet.player));
                claim.winner = instruction.order->winner;
            }
        }
    }
    return claims;
}

void tellContest(Turn& turn, int target, const RightOfWay& right, const RollLabel& label) {
    const auto tell = [&](Code code, const QList<int>& members) {
        const auto name = [&](int seat) { return turn.position.players.at(seat).name; };
        EventWriter event = turn.tell(code);
        return event ? event.with("members", each(members, name)) : event;
    };
    turn.tell(Code::Contested).unit(target);
    for (const Disagreement& it : right.disagreements)
        tell(Code::StrikeFails, it.dissenters + it.absent).player(it.seat);
    for (const Contender& force : right.forces)
        tell(force.members.size() > 1 ? Code::StrikesJointly : Code::StrikesAlone, force.members)
            .player(force.winner)
            .with("n", force.size);
    for (const int force : right.waived)
        turn.tell(Code::Waives).player(right.forces[force].winner);
    if (!right.faces.isEmpty()) {
        QList<int> tied;
        for (const int force : right.tied)
            tied << right.forces[force].winner;
        tell(Code::RightTossed, tied)
            .threw(DicePool{.label = label, .faces = {right.faces.begin(), right.faces.end()}});
    }
    if (right.holder == none)
        turn.tell(Code::AllWaive).unit(target);
    else
        tell(Code::HoldsRight, right.forces[right.holder].members);
}

/// Gives the force that may fire, which is nobody if all waive.
Contender settle(Turn& turn, int target, const QList<Claim>& claims) {
    const RollLabel label{QStringLiteral("right-of-way"), turn.unit(target).id, turn.unit(target).id};
    const RightOfWay right = settleRightOfWay(claims, *turn.dice, label);
    tellContest(turn, target, right, label);
    if (right.holder == none)
        return {};
    const Contender& holder = right.forces[right.holder];
    if (holder.members.size() > 1) {
        for (const int member : holder.members)
            turn.unitStates[target].struckBy.set(member);
        turn.unitStates[target].prizeOf = holder.winner;
    }
    return holder;
}

Verdict judgeClaim(const Turn& turn, const JudgedSheet& sheet, const Instruction& claim, const std::set<int>& shotAt) {
    const Order& order = *claim.order;
    if (!turn.position.plays(HouseRule::RightOfWay))
        return {Fault::RuleNotPlayed};
    if (!shotAt.contains(claim.aim.target))
        return {Fault::NotShooting};
    if (order.kind == OrderKind::Waive)
        return {};
    const PlayerSet members = PlayerSet(order.partners).set(sheet.player);
    if (members.count() < 2 || members[turn.unit(claim.aim.target).player])
        return {Fault::BadPartners};
    return {members[order.winner] ? Fault::None : Fault::BadWinner};
}

} // namespace

void judgeClaims(Turn& turn, JudgedSheet& sheet) {
    if (std::ranges::none_of(sheet.instructions, [](const Instruction& it) { return it.order->isClaim(); }))
        return;
    std::set<int> shotAt;
    for (const Instruction& instruction : sheet.instructions)
        if (isShotAtRange(turn, instruction))
            shotAt.insert(instruction.aim.target);
    for (Instruction& instruction : sheet.instructions) {
        if (instruction.order->isClaim() && instruction.verdict.stands()) {
            instruction.aim.target = chooseEnemy(turn.board, sheet.player, *instruction.order);
            instruction.verdict = judgeClaim(turn, sheet, instruction, shotAt);
        }
    }
}

void giveRightOfWay(Turn& turn) {
    if (!turn.position.plays(HouseRule::RightOfWay))
        return;
    std::map<int, Contender> holders;
    for (const auto& [target, claims] : claimsOf(turn))
        if (claims.size() > 1)
            holders[target] = settle(turn, target, claims);
    for (JudgedSheet& sheet : turn.sheets) {
        for (Instruction& instruction : sheet.instructions) {
            const auto holder = isShotAtRange(turn, instruction) ? holders.find(instruction.aim.target) : holders.end();
            if (holder != holders.end() && !holder->second.members.contains(sheet.player)) {
                instruction.verdict = {Fault::NoRightOfWay};
                turn.unitStates[instruction.unit].aimsAt = none;
            }
        }
    }
}

} // namespace flagplot::cq
