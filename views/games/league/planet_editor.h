#pragma once

#include "model/games/league/position.h"
#include "views/setup/terrain_editor.h"

namespace flagplot::league {

/// Paints the map's shape, and puts planets on it.
class PlanetEditor final : public PositionEditor<Position> {
public:
    PlanetEditor();

private:
    [[nodiscard]] Picture picture() const override;
    [[nodiscard]] StatePtr bareMap() const override;
    void paintExtra(int extra, Hex hex, int seat) override;
    void setMapLayout(const MapLayout& layout) override;
};

} // namespace flagplot::league
