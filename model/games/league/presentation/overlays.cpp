#include "model/games/league/presentation/overlays.h"

#include "model/core/text.h"
#include "model/games/league/presentation/picture.h"

namespace flagplot::league {

QList<OverlayKind> overlayKinds() {
    return {{"reach", Text::tr("Reach and odds")}, {"threats", Text::tr("Threats")}};
}

Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last) {
    const int planet = position.planetAt(selection.hex);
    if (overlayKinds()[kind].id == "threats") {
        const int team = selection.seat >= 0 ? selection.seat : position.planets.value(planet).owner;
        if (team == none)
            return error(Text::tr("Select a team, or one of its forces or planets."));
        return threatOverlay(position, team);
    }
    const int chosen =
        position.forceWithId(selection.id) != none ? position.forceWithId(selection.id) : position.forceWithId(last.id);
    if (chosen == none)
        return error(Text::tr("Select a force. Then click any planet to see the same as if it stood there."));
    Force force = position.forces[chosen];
    force.planet = planet != none ? planet : force.planet;
    return reachOverlay(position, force);
}

Overlay rulerOverlay(const Position& position, Hex from, Hex to) {
    const int hexes = distance(from, to);
    Overlay overlay{.caption = fill(Text::tr("%1 to %2: %n hex(es).", nullptr, hexes), from, to),
                    .arrows = {{Arrow::Kind::Sight, from, to, none, hexes > position.settings.range}}};
    const Force* largest = nullptr;
    for (const Force& force : position.forces)
        if (force.planet == position.planetAt(from) && (largest == nullptr || force.mechs > largest->mechs))
            largest = &force;
    if (largest != nullptr && position.planetAt(to) != none && from != to)
        overlay.caption += ' ' + prospectText(position, *largest, position.planetAt(to));
    return overlay;
}

} // namespace flagplot::league
