#include "views/games/league/planet_editor.h"

#include "model/games/league/game.h"
#include "model/games/league/maps.h"
#include "model/games/league/presentation/picture.h"

namespace flagplot::league {
namespace {

enum Brush : quint8 { Unowned, Owned, Removal };

} // namespace

PlanetEditor::PlanetEditor()
    : PositionEditor({.terrains = {Terrain::Open, Terrain::Void},
                      .territories = false,
                      .extras = {{Text::tr("Unowned planet")},
                                 {Text::tr("Planet of a team")},
                                 {Text::tr("Remove a planet and its forces")}}}) {}

Picture PlanetEditor::picture() const {
    return pictureOf(position());
}

StatePtr PlanetEditor::bareMap() const {
    Position map = position();
    map.turn = 1;
    map.winners.clear();
    return stateOf(map)->knownTo(everyone);
}

void PlanetEditor::paintExtra(int extra, Hex hex, int seat) {
    Position& position = canvas();
    if (extra == Removal) {
        if (position.planetAt(hex) != none)
            position.removePlanet(position.planetAt(hex));
        return;
    }
    if (position.planetAt(hex) == none) {
        if (!position.map.contains(hex) || position.planets.size() == mostPlanets)
            return;
        position.planets << newPlanet(position, hex);
        position.sortPlanets();
    }
    position.planets[position.planetAt(hex)].owner = extra == Owned ? seat : none;
}

void PlanetEditor::setMapLayout(const MapLayout& layout) {
    PositionEditor::setMapLayout(layout);
    canvas().prune();
}

} // namespace flagplot::league
