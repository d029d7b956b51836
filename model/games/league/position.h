#pragma once

#include "model/core/hex_map.h"
#include "model/core/limits.h"

#include <bitset>

namespace flagplot::league {

constexpr auto gameId = "league";
constexpr int none = -1;

/// These keep every sum of a turn within an int.
constexpr int mostPlanets = 500;
constexpr int mostForces = limits::units / limits::players;
constexpr int mostMechs = 5'000;
constexpr int mostIncome = 10'000;
constexpr int mostResources = 100'000'000;

using TeamSet = std::bitset<limits::players>;
QList<int> seatsIn(TeamSet teams);
TeamSet setOf(const QList<int>& seats);

struct Settings {
    int range = 3;
    /// For each mech and hex of an attack.
    int attackCost = 1;
    int mechPrice = 10;
    int salvage = 3;
    /// Zero plays on until one team is left.
    int planetsToWin = 0;

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct Team {
    QString name;
    QString colour;
    int treasury = 0;
    /// Those that it would be allied with. It is, with those that say the same.
    TeamSet goodwill;
    bool eliminated = false;

    friend bool operator==(const Team&, const Team&) = default;
};

struct Planet {
    QString name;
    Hex hex;
    int owner = none;
    int income = 0;
    int stock = 0;

    friend bool operator==(const Planet&, const Planet&) = default;
};

/// What a force is about in the turn being played. Between turns it is all as it starts.
struct Mission {
    enum class Duty : quint8 { None, Attacking, Recalled, Fleeing };
    Duty duty = Duty::None;
    bool moved = false;
    bool waited = false;
    /// For an attack that proves void (L7).
    int from = none;
    bool fromOrbit = false;
    int paid = 0;

    friend bool operator==(const Mission&, const Mission&) = default;
};

struct Force {
    /// No other force of its team has it.
    QString name;
    int team = 0;
    int planet = 0;
    /// Zero only during a turn, for one that is gone: the others keep their indices until it ends.
    int mechs = 0;
    bool inOrbit = false;
    /// It took the fallback of jumping on, so it may not attack this planet (L4). Only its team knows its target.
    bool leaving = false;
    int boundFor = none;
    Mission mission;

    [[nodiscard]] QString id() const { return QString::number(team + 1) + '.' + name; }
    [[nodiscard]] bool isLeaving(int from) const { return leaving && planet == from; }
    [[nodiscard]] bool attacks(int target) const {
        return planet == target && mission.duty == Mission::Duty::Attacking;
    }
    [[nodiscard]] bool standsOn(int ground) const {
        return planet == ground && mechs > 0 && !inOrbit && mission.duty == Mission::Duty::None;
    }

    friend bool operator==(const Force&, const Force&) = default;
};

struct Position {
    int turn = 1;
    Settings settings;
    /// The GM is not asked for results (G3).
    bool autoResolve = false;
    /// A fallback or a declaration that no sheet gives is asked for (L4, L5).
    bool alwaysAsk = false;
    HexMap map;
    QList<Team> players;
    /// In reading order.
    QList<Planet> planets;
    QList<Force> forces;
    QList<int> winners;

    [[nodiscard]] bool allied(int a, int b) const { return players[a].goodwill[b] && players[b].goodwill[a]; }
    /// Its own or an ally's.
    [[nodiscard]] bool isFriendly(int planet, int team) const;
    [[nodiscard]] int distance(int from, int to) const {
        return flagplot::distance(planets[from].hex, planets[to].hex);
    }
    [[nodiscard]] int planetAt(Hex hex) const;
    [[nodiscard]] int forceNamed(int team, const QString& name) const;
    [[nodiscard]] int forceWithId(const QString& id) const;
    [[nodiscard]] int planetsOf(int team) const;
    [[nodiscard]] int mechsOf(int team) const;
    /// On the planet itself, and not in its orbit.
    [[nodiscard]] int garrison(int planet, int team) const;
    /// The teams that attack a planet in the turn being played, and those that stand on it without owning it.
    [[nodiscard]] TeamSet attackersOf(int planet) const;
    [[nodiscard]] TeamSet guestsOn(int planet) const;
    /// "Lance 3"
    [[nodiscard]] QString freeForceName(int team) const;
    [[nodiscard]] QStringList teamNames() const;
    [[nodiscard]] QStringList teamNames(TeamSet among) const;
    [[nodiscard]] QStringList planetNames() const;
    [[nodiscard]] QStringList forceNames(int team) const;

    void pay(int team, int amount);
    /// Puts the planets back in reading order.
    void sortPlanets();
    /// With the forces that are there.
    void removePlanet(int planet);
    /// Drops the planets that are off the map, and what belongs to teams that have no seat.
    void prune();

    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace flagplot::league
