#include "model/games/close_quarters/computer/decisions.h"
#include "model/games/close_quarters/presentation/choices.h"
#include "model/games/close_quarters/rules/movement.h"

namespace flagplot::cq {

Berths::Berths(const Board& board, int player) : board_(board), player_(player) {
    for (const Unit& unit : board.position().units)
        if (unit.player == player && mustRetreat(unit))
            for (const Hex hex : backwardHexes(board.position(), unit))
                claim(hex);
}

bool Berths::mustRetreat(const Unit& unit) const {
    // A unit in its way may retreat first. With no hex behind it at all, it can jump if it survives R3.
    return unit.owesRetreatTo != none && unit.hex.isSet() &&
           (unit.hp == 1 || !backwardHexes(board_.position(), unit).isEmpty());
}

Orders randomActions(const Position& position, int player, SeededRandom& random) {
    const Board board(position);
    Berths berths(board, player);
    Orders orders;
    QList<int> idle = position.unitsOf(player);
    for (int acting = 0; acting < position.settings.orderLimit && !idle.isEmpty(); ++acting) {
        const Unit& unit = position.units[idle.takeAt(random.below(idle.size()))];
        if (!unit.hex.isSet())
            continue;
        if (const QList<Shot> shots = legalShots(board, unit); !shots.isEmpty())
            orders << anyOneOf(shots, random).order;
        if (const Orders uses = legalRuthless(board, unit); !uses.isEmpty())
            orders << anyOneOf(uses, random);
        QList<Hex> jumps = legalJumps(position, unit);
        jumps.removeIf([&](Hex hex) { return !berths.isFree(hex); });
        if (const int choice = random.below(jumps.size() + 1); choice < jumps.size() && !berths.mustRetreat(unit)) {
            orders << Order{.kind = OrderKind::Jump, .unit = unit.name, .hex = jumps[choice]};
            berths.claim(jumps[choice]);
        }
        if (const auto backward = backwardHexes(position, unit); !backward.isEmpty() && random.below(4) == 0)
            orders << Order{.kind = OrderKind::Retreat, .unit = unit.name, .hex = anyOneOf(backward, random)};
    }
    return orders;
}

} // namespace flagplot::cq
