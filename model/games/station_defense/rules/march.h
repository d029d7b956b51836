#pragma once

#include "model/games/station_defense/orders.h"
#include "model/games/station_defense/rules/fault.h"

#include <span>

/// The Anarchy's turn.
namespace flagplot::sd {

using Groups = QVarLengthArray<Cells, 6>;

/// T1: the ships that must be in a portal's zone, and those that a failed roll costs.
constexpr int gateSize = 3;
constexpr int portalToll = 2;

/// A1: whether a piece could ever stand there.
Fault judgeCell(const Board& board, Hex cell);
/// Y1, lone ships included, in reading order.
Groups groupsOf(const Cells& ships);
/// Y2: those that may begin this move.
Groups movingGroups(const Rules& rules, const Field& field);
/// T1: the zones into which that group may step. Empty unless it has three ships in one.
Cells zonesOpenTo(const Rules& rules, const Cells& group);
/// Y2, T2, T3 and X1
int stepsAt(const Rules& rules, Pace pace);
/// T3: what a failed quick throw costs the group of that ship.
Hex newestShipWith(const Field& field, Hex ship);

/// A move of the Anarchy, as far as it has been made. A step through a portal is taken to have passed its roll.
class March {
public:
    March(const Rules& rules, const Field& field) : rules_(&rules), field_(field) {}

    [[nodiscard]] const Field& field() const { return field_; }
    [[nodiscard]] int stepsLeft() const { return stepsAt(*rules_, field_.pace) - steps_; }
    [[nodiscard]] bool isThroughPortal() const { return throughPortal_; }
    /// The groups that may make the next step.
    [[nodiscard]] Groups groups() const;
    /// Every cell to which the next step may go, by that ship or by any.
    [[nodiscard]] Cells reach(bool throughPortal = false, Hex from = {}) const;

    /// Makes a step, and fills in what it left out. An illegal one changes nothing.
    Fault take(Stride& stride);
    /// Whether the move may end here.
    [[nodiscard]] Fault judgeEnd() const;
    /// T1: in place of these steps, which were legal and have failed their roll.
    void failAtPortal(std::span<const Stride> strides);

private:
    [[nodiscard]] bool mayEnter() const;
    [[nodiscard]] Cells reachOf(const Cells& group, bool throughPortal) const;
    [[nodiscard]] Cells groupFor(const Stride& stride) const;
    [[nodiscard]] Fault whyNoGroup(const Stride& stride) const;
    [[nodiscard]] Hex tailOf(const Cells& group, Hex to) const;
    [[nodiscard]] Fault judgeAttack(Hex cell, const Cells& group) const;
    void pickCorner(Hex entry);
    void payForKill(Hex cell);

    const Rules* rules_;
    Field field_;
    int steps_ = 0;
    int kills_ = 0;
    bool throughPortal_ = false;
    /// The group that gives the ships, and the one that they join: the same, but beyond a portal.
    Cells source_;
    Cells head_;
};

} // namespace flagplot::sd
