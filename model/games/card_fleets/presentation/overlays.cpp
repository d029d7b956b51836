#include "model/games/card_fleets/presentation/overlays.h"

#include "model/core/text.h"
#include "model/games/card_fleets/presentation/picture.h"

namespace flagplot::cf {

QList<OverlayKind> overlayKinds() {
    return {{"moves", Text::tr("Moves and odds")}, {"enemy-attacks", Text::tr("Enemy attacks")}};
}

Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last) {
    Position shown = position;
    int ship = shown.shipWithId(selection.id);
    if (ship == none)
        ship = shown.shipWithId(last.id);
    if (ship == none)
        return error(Text::tr("Select a ship. Then click any free hex to see the same as if it stood there."));
    if (shown.isPassable(selection.hex) && std::ranges::count(shown.ships, selection.hex, &Ship::hex) == 0)
        shown.ships[ship].hex = selection.hex;
    return kind == 0 ? reachOverlay(shown, shown.ships[ship]) : threatOverlay(shown, shown.ships[ship]);
}

} // namespace flagplot::cf
