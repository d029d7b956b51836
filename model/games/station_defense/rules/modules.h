#pragma once

#include "model/games/station_defense/orders.h"
#include "model/games/station_defense/rules/fault.h"

/// The Coalition's turn.
namespace flagplot::sd {

/// The cell that far away in a direction. It may be off the board.
Hex along(Hex from, int direction, int distance);
/// K2: those in which it can fire; `none` alone, for a weapon that is not pointed.
QList<int> directionsOf(const ModuleType& type);
/// K2
Cells cellsHit(const Board& board, const ModuleType& type, Hex from, int direction);
/// By an act that fires or detonates; none by any other.
Cells cellsHit(const Rules& rules, const Field& field, const Act& act);
/// T4 and T5
Cells freeZoneCells(const Rules& rules, const Field& field);
/// X2: whatever stands on them.
Cells shiftsFrom(const Rules& rules, Hex module);

/// One way to fire, and the cells that it would hit.
struct Shot {
    Act act;
    int type = 0;
    Cells cells;
};

using Shots = std::vector<Shot>;

/// Every shot of these modules, those after a shift included, module by module.
Shots shotsOf(const Rules& rules, const Field& field, const Cells& modules);

/// A2: where one more module could be placed.
Cells setUpCells(const Rules& rules, const Field& field);
/// A2: places them. With `whole`, they must be all that the Coalition has.
Fault place(const Rules& rules, Field& field, const QList<Module>& modules, bool whole = true);

/// Carries out a legal act that has passed any roll.
void perform(const Rules& rules, Field& field, const Act& act);
/// Judges the acts of a turn in order, and carries out those before any fault as if their roll were passed.
Fault performAll(const Rules& rules, Field& field, const QList<Act>& acts);

} // namespace flagplot::sd
