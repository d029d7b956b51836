#pragma once

#include "model/game/picture.h"
#include "model/games/station_defense/orders.h"

namespace flagplot::sd {

class March;

/// Builds a move from clicks on the board, and says what to show meanwhile. It knows no widget, and asks the rules.
class MoveClicks {
public:
    enum class Mode : quint8 {
        Step,
        StepByPortal,
        Throw,
        Fire,
        FireThenShift,
        Shift,
        Portal,
        Swap,
        Send,
        Detonate,
        Place
    };

    explicit MoveClicks(Position position);

    [[nodiscard]] const Position& position() const { return position_; }
    /// Those that the rules give the side to move; the first is the usual one.
    [[nodiscard]] QList<Mode> modes() const;
    [[nodiscard]] Mode mode() const { return mode_; }
    static QString nameOf(Mode mode);
    /// A move that was made in another mode is dropped, unless this one can go on with it.
    void setMode(Mode mode);

    [[nodiscard]] const Move& move() const { return move_; }
    /// One that was typed. Clicks go on from it.
    void setMove(const Move& move);
    /// Whether no click could add to the move.
    [[nodiscard]] bool isComplete() const;
    /// Gives the reason, if the click can do nothing.
    QString click(Hex cell);
    void takeBack();

    /// What the next click does.
    [[nodiscard]] QString hint() const;
    /// The risk of the move so far, or else of the mode.
    [[nodiscard]] QString risk() const;
    /// The move so far, the cells that can be clicked, and what a click on `pointed` would do.
    [[nodiscard]] Overlay overlay(Hex pointed) const;

private:
    [[nodiscard]] March march() const;
    /// After the acts or the placing so far.
    [[nodiscard]] Field field() const;
    [[nodiscard]] Cells waitingModules() const;
    [[nodiscard]] int nextTypeToPlace() const;
    [[nodiscard]] bool awaitsShift() const;
    [[nodiscard]] bool aims() const;
    [[nodiscard]] Cells targets() const;
    [[nodiscard]] std::optional<Act> shotAt(Hex cell) const;
    [[nodiscard]] std::optional<Act> actAt(Hex cell) const;
    QString clickForAnarchy(Hex cell);
    QString clickForCoalition(Hex cell);
    void letGo();

    Position position_;
    Mode mode_ = Mode::Step;
    Move move_;
    /// The ship that makes the next step, or the module that acts.
    Hex chosen_;
    /// The module to be sent.
    Hex sent_;
};

} // namespace flagplot::sd
