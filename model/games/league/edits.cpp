#include "model/games/league/edits.h"

#include "model/core/text.h"
#include "model/games/league/events.h"
#include "model/games/league/game.h"
#include "model/games/league/position_json.h"
#include "model/games/league/referee/referee.h"

namespace flagplot::league {
namespace {

void compareRules(const Position& before, const Position& after, Events* events) {
    if (before.map != after.map)
        EventWriter(events, after, Code::EditMap).with("rows", after.map.rows()).with("columns", after.map.columns());
    if (before.settings == after.settings && houseRulesOf(before) == houseRulesOf(after))
        return;
    const QStringList settings = settingsInWords(after.settings, settingsTable()) + houseRulesOf(after);
    EventWriter(events, after, Code::EditSettings).with("settings", settings.join(", "));
}

void compareTeams(const Position& before, const Position& after, Events* events) {
    for (int seat = 0; seat < after.players.size(); ++seat) {
        const Team& team = after.players[seat];
        Team old = before.players.value(seat);
        if (seat < before.players.size() && old.name != team.name)
            EventWriter(events, after, Code::EditRenamed).team(seat).with("other", std::exchange(old.name, team.name));
        TeamSet allies;
        for (const int other : seatsIn(team.goodwill))
            allies[other] = after.allied(seat, other);
        if (old != team)
            EventWriter(events, after, Code::EditTeam)
                .team(seat)
                .with("treasury", team.treasury)
                .teams("teams", allies);
    }
}

void comparePlanets(const Position& before, const Position& after, Events* events) {
    const QStringList names = after.planetNames();
    for (int planet = 0; planet < before.planets.size(); ++planet)
        if (!names.contains(before.planets[planet].name))
            EventWriter(events, before, Code::EditPlanetGone).planet(planet);
    for (int planet = 0; planet < after.planets.size(); ++planet)
        if (const Planet& it = after.planets[planet]; !before.planets.contains(it))
            EventWriter(events, after, Code::EditPlanet)
                .planet(planet)
                .with("income", it.income)
                .with("stock", it.stock)
                .with("team", after.players.value(it.owner).name);
}

void compareForces(const Position& before, const Position& after, Events* events) {
    for (int index = 0; index < before.forces.size(); ++index)
        if (after.forceNamed(before.forces[index].team, before.forces[index].name) == none)
            EventWriter(events, before, Code::EditForceGone).force(index);
    for (int index = 0; index < after.forces.size(); ++index) {
        const Force& force = after.forces[index];
        const Force old = before.forces.value(before.forceNamed(force.team, force.name));
        if (old.name != force.name || old.mechs != force.mechs || old.inOrbit != force.inOrbit ||
            before.planets[old.planet].hex != after.planets[force.planet].hex)
            EventWriter(events, after, force.inOrbit ? Code::EditForceOrbit : Code::EditForce).force(index);
    }
}

} // namespace

Result<Edit> editBetween(const Position& before, const Position& after) {
    Position settled = after;
    const Events fates = settleFates(settled);
    const Result<Position> sound = readPosition(toJson(settled));
    if (!sound)
        return inWords(sound.problems());
    Events events;
    compareRules(before, after, &events);
    compareTeams(before, after, &events);
    comparePlanets(before, after, &events);
    compareForces(before, after, &events);
    if (!before.winners.isEmpty() && settled.winners.isEmpty())
        EventWriter(&events, after, Code::EditReopened);
    if (events.isEmpty())
        return error(Text::tr("Nothing was changed."));
    return Edit{.after = stateOf(*sound), .events = events + fates};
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
