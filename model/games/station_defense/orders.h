#pragma once

#include "model/games/station_defense/position.h"

namespace flagplot::sd {

/// Y2: one of the Anarchy's steps.
struct Stride {
    Hex to;
    /// The ship that makes it. Left out, it is one from the reserve, or else the far end of the group.
    Hex from;
    /// T1. Once one step of a move has gone through a portal, the rest follow it.
    bool throughPortal = false;

    friend bool operator==(const Stride&, const Stride&) = default;
};

/// Directions are numbered clockwise from north, so the even ones are straight.
constexpr int directionCount = 8;

/// What one module does.
struct Act {
    enum class Kind : quint8 { Fire, Shift, Portal, Swap, Send, Detonate };

    Kind kind = Kind::Fire;
    Hex module;
    int direction = none;
    /// T5: the module that it swaps with, or sends.
    Hex other;
    /// Where a module goes: by a portal, or by the shift of X2, which may come with fire.
    Hex to;
    bool shiftsFirst = false;

    [[nodiscard]] bool isRisky() const { return kind == Kind::Portal || kind == Kind::Swap || kind == Kind::Send; }
    [[nodiscard]] Hex firesFrom() const { return shiftsFirst ? to : module; }
    /// The module that a roll of 1 destroys.
    [[nodiscard]] Hex atStake() const { return kind == Kind::Send ? other : module; }
    friend bool operator==(const Act&, const Act&) = default;
};

/// One turn of the campaign.
struct Move {
    enum class Kind : quint8 { Pass, Steps, Accelerate, Throw, Acts, Place, Resign };

    Kind kind = Kind::Pass;
    /// With the first steps of a game, the corner; with a quick throw, a ship of the group.
    Hex cell;
    QList<Stride> strides;
    /// More than one only in a salvo.
    QList<Act> acts;
    QList<Module> placed;

    friend bool operator==(const Move&, const Move&) = default;
};

} // namespace flagplot::sd
