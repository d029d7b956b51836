#include "model/games/league/edits.h"

#include "model/game/comparison.h"
#include "model/games/league/events.h"
#include "model/games/league/game.h"
#include "model/games/league/position_json.h"
#include "model/games/league/referee/referee.h"

namespace flagplot::league {
namespace {

class Comparison : public BasicComparison<Code, Position, EventWriter> {
public:
    using BasicComparison::BasicComparison;

    Events events() {
        if (before_.map != after_.map)
            now(Code::EditMap).with("rows", after_.map.rows()).with("columns", after_.map.columns());
        compareSettings(settingsTable(), houseRulesOf);
        compareTeams();
        comparePlanets();
        compareForces();
        compareWinners();
        return events_;
    }

private:
    void compareTeams() {
        for (int seat = 0; seat < after_.players.size(); ++seat) {
            const Team& team = after_.players[seat];
            Team old = before_.players.value(seat);
            if (seat < before_.players.size() && old.name != team.name)
                now(Code::EditRenamed).team(seat).with("other", std::exchange(old.name, team.name));
            TeamSet allies;
            for (const int other : seatsIn(team.goodwill))
                allies[other] = after_.allied(seat, other);
            // That a team is out is told under G4.
            if (old != team && !team.eliminated)
                now(Code::EditTeam).team(seat).with("treasury", team.treasury).teams("teams", allies);
        }
    }

    void comparePlanets() {
        for (int planet = 0; planet < before_.planets.size(); ++planet)
            if (const Planet& it = before_.planets[planet];
                after_.planets.value(after_.planetAt(it.hex)).name != it.name)
                then(Code::EditPlanetGone).planet(planet).does({Change::Kind::Remove, Change::Piece::Place});
        for (int planet = 0; planet < after_.planets.size(); ++planet)
            if (const Planet& it = after_.planets[planet]; !before_.planets.contains(it))
                now(Code::EditPlanet)
                    .planet(planet)
                    .with("income", it.income)
                    .with("stock", it.stock)
                    .with("team", after_.players.value(it.owner).name)
                    .does({.piece = Change::Piece::Place, .seat = it.owner, .hex = it.hex});
    }

    void compareForces() {
        for (int index = 0; index < before_.forces.size(); ++index)
            if (after_.forceNamed(before_.forces[index].team, before_.forces[index].name) == none)
                then(Code::EditForceGone).force(index).removes();
        for (int index = 0; index < after_.forces.size(); ++index) {
            const Force& force = after_.forces[index];
            const Force old = before_.forces.value(before_.forceNamed(force.team, force.name));
            if (old.name != force.name || old.mechs != force.mechs || old.inOrbit != force.inOrbit ||
                before_.planets[old.planet].hex != after_.planets[force.planet].hex)
                now(force.inOrbit ? Code::EditForceOrbit : Code::EditForce).force(index).adds(force.mechs);
        }
    }
};

} // namespace

Result<Edit> editBetween(const Position& before, const Position& after) {
    Position settled = after;
    const Events fates = settleFates(settled);
    Result<Edit> edit = checkedEdit<Comparison>(before, settled, readPosition);
    if (edit)
        edit->events += fates;
    return edit;
}

void dropTeam(Position& position, int seat) {
    position.forces.removeIf([&](const Force& force) { return force.team == seat; });
    for (Planet& planet : position.planets)
        planet.owner = planet.owner == seat ? none : planet.owner;
}

void setGarrison(Position& position, int planet, int mechs) {
    const int owner = position.planets[planet].owner;
    const auto isThere = [&](const Force& it) { return it.team == owner && it.planet == planet && !it.inOrbit; };
    const auto first = std::ranges::find_if(position.forces, isThere);
    const QString name = first != position.forces.end() ? first->name : position.freeForceName(owner);
    position.forces.removeIf(isThere);
    if (mechs > 0)
        position.forces << Force{name, owner, planet, mechs};
}

} // namespace flagplot::league
