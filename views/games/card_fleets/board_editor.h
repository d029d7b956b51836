#pragma once

#include "model/games/card_fleets/edits.h"
#include "model/games/card_fleets/game.h"
#include "model/games/card_fleets/presentation/picture.h"
#include "views/setup/terrain_editor.h"

namespace flagplot::cf {

/// Paints asteroids and territories (P1).
class BoardEditor final : public PositionEditor<Position> {
public:
    BoardEditor()
        : PositionEditor({.terrains = {Terrain::Open, Terrain::Asteroid, Terrain::Void},
                          .impassable = {Terrain::Asteroid, Terrain::Void}}) {}

protected:
    [[nodiscard]] Picture picture() const override { return pictureOf(position()); }
    [[nodiscard]] StatePtr bareMap() const override { return stateOf(mapOnly(position())); }
};

} // namespace flagplot::cf
