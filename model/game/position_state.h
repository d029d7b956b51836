#pragma once

#include "model/game/game.h"

namespace flagplot {

/// A game's state, around the plain value that its rules work on.
template <class Position>
class PositionState : public GameState {
public:
    explicit PositionState(Position position) : position(std::move(position)) {}

    const Position position;
};

/// Null for a state of another game.
template <class Position>
const Position* positionIn(const StatePtr& state) {
    const auto* ours = dynamic_cast<const PositionState<Position>*>(state.get());
    return ours != nullptr ? &ours->position : nullptr;
}

} // namespace flagplot
