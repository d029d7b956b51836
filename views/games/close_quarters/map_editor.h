#pragma once

#include "model/games/close_quarters/position.h"
#include "views/setup/terrain_editor.h"

namespace flagplot::cq {

/// Paints terrain, territories and mines onto a copy of a position.
class MapEditor final : public PositionEditor<Position> {
public:
    MapEditor();

protected:
    [[nodiscard]] Picture picture() const override;
    [[nodiscard]] StatePtr bareMap() const override;
    void paintExtra(int extra, Hex hex, int seat) override;
    void setMapLayout(const MapLayout& layout) override;
};

} // namespace flagplot::cq
