#include "model/games/league/position.h"

#include "model/core/text.h"

namespace flagplot::league {
namespace {

template <class List, class Test>
int indexWhere(const List& list, Test test) {
    const auto found = std::ranges::find_if(list, test);
    return found == list.end() ? none : static_cast<int>(found - list.begin());
}

/// Points the forces at the same planets as before the list changed, and drops those whose planet is gone.
void followPlanets(Position& position, const QList<Planet>& before) {
    const auto now = [&](int planet) {
        return planet == none ? none : indexWhere(position.planets, [&](const Planet& it) {
            return it.hex == before[planet].hex && it.name == before[planet].name;
        });
    };
    for (Force& force : position.forces) {
        force.planet = now(force.planet);
        force.boundFor = now(force.boundFor);
    }
    position.forces.removeIf([](const Force& force) { return force.planet == none; });
}

} // namespace

QList<int> seatsIn(TeamSet teams) {
    QList<int> seats;
    for (int seat = 0; teams.any(); ++seat, teams >>= 1)
        if (teams[0])
            seats << seat;
    return seats;
}

TeamSet setOf(const QList<int>& seats) {
    TeamSet teams;
    for (const int seat : seats)
        if (seat != none)
            teams.set(seat);
    return teams;
}

bool Position::isFriendly(int planet, int team) const {
    const int owner = planets[planet].owner;
    return owner == team || (owner != none && allied(owner, team));
}

int Position::planetAt(Hex hex) const {
    return indexWhere(planets, [&](const Planet& planet) { return planet.hex == hex; });
}

int Position::forceNamed(int team, const QString& name) const {
    return indexWhere(forces, [&](const Force& it) {
        return it.team == team && it.mechs > 0 && it.name.size() == name.size() && sameName(it.name, name);
    });
}

int Position::forceWithId(const QString& id) const {
    return indexWhere(forces, [&](const Force& force) { return force.id() == id; });
}

int Position::planetsOf(int team) const {
    return static_cast<int>(std::ranges::count(planets, team, &Planet::owner));
}

int Position::mechsOf(int team) const {
    int mechs = 0;
    for (const Force& force : forces)
        mechs += force.team == team ? force.mechs : 0;
    return mechs;
}

int Position::garrison(int planet, int team) const {
    int mechs = 0;
    for (const Force& force : forces)
        mechs += force.team == team && force.planet == planet && !force.inOrbit ? force.mechs : 0;
    return mechs;
}

TeamSet Position::attackersOf(int planet) const {
    TeamSet teams;
    for (const Force& force : forces)
        if (force.attacks(planet))
            teams.set(force.team);
    return teams;
}

TeamSet Position::guestsOn(int planet) const {
    TeamSet teams;
    for (const Force& force : forces)
        if (force.standsOn(planet) && force.team != planets[planet].owner)
            teams.set(force.team);
    return teams;
}

QString Position::freeForceName(int team) const {
    constexpr QStringView stem = u"Lance ";
    std::bitset<mostForces + 2> taken;
    for (const Force& force : forces)
        if (force.team == team && force.name.startsWith(stem, Qt::CaseInsensitive))
            if (const uint number = QStringView(force.name).sliced(stem.size()).toUInt(); number <= mostForces)
                taken.set(number);
    int number = 1;
    while (taken[number])
        ++number;
    return stem.toString() + QString::number(number);
}

QStringList Position::teamNames() const {
    return teamNames(TeamSet().set());
}

QStringList Position::teamNames(TeamSet among) const {
    QStringList names;
    for (int seat = 0; seat < players.size(); ++seat)
        if (among[seat])
            names << players[seat].name;
    return names;
}

QStringList Position::planetNames() const {
    return namesOf(planets);
}

QStringList Position::forceNames(int team) const {
    QStringList names;
    for (const Force& force : forces)
        if (force.team == team)
            names << force.name;
    return names;
}

void Position::pay(int team, int amount) {
    players[team].treasury = std::min(mostResources, players[team].treasury + amount);
}

void Position::sortPlanets() {
    const QList<Planet> before = planets;
    std::ranges::stable_sort(planets, {}, &Planet::hex);
    followPlanets(*this, before);
}

void Position::removePlanet(int planet) {
    const QList<Planet> before = planets;
    planets.removeAt(planet);
    followPlanets(*this, before);
}

void Position::prune() {
    const QList<Planet> before = planets;
    planets.removeIf([&](const Planet& planet) { return !map.contains(planet.hex); });
    followPlanets(*this, before);
    forces.removeIf([&](const Force& force) { return force.team >= players.size(); });
    for (Planet& planet : planets)
        planet.owner = planet.owner < players.size() ? planet.owner : none;
    for (Team& team : players)
        team.goodwill &= ~(TeamSet().set() << players.size());
}

} // namespace flagplot::league
