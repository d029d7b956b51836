#include "model/games/league/maps.h"

#include "model/core/seeded_random.h"
#include "model/core/text.h"
#include "model/game/map_layout.h"

#include <cmath>
#include <numbers>

namespace flagplot::league {
namespace {

constexpr int startingTreasury = 30;
constexpr int startingMechs = 8;
constexpr int homeIncome = 12;
constexpr int usualIncome = 6;

const QStringList& starNames() {
    static const QStringList names =
        QString(
            "Altair Vega Rigel Deneb Sirius Mizar Spica Castor Pollux Capella Antares Bellatrix Canopus Draco Electra "
            "Furud Gemma Hadar Izar Jabbah Kochab Lesath Maia Naos Okul Procyon Regulus Sabik Tarazed Unuk Wezen "
            "Yildun Zaniah Acrux Botein Caph Diphda Enif Gienah Hamal Kraz Merak Nashira Phact Ruchbah Sadr Thuban "
            "Zosma")
            .split(' ');
    return names;
}

/// The hex that holds a point, measured in hexes from the centre of `centre`, which is on an even row.
Hex hexAt(Hex centre, double across, double down) {
    const double rowHeight = std::numbers::sqrt3 / 2;
    const int upper = static_cast<int>(std::floor(down / rowHeight));
    Hex best;
    double nearest = 2;
    for (const int row : {upper, upper + 1}) {
        const double shift = (row & 1) / 2.0;
        const int column = static_cast<int>(std::lround(across - shift));
        if (const double off = std::hypot(across - column - shift, down - row * rowHeight); off < nearest)
            std::tie(best, nearest) = std::pair{Hex{centre.row + row, centre.column + column}, off};
    }
    return best;
}

class Galaxy {
public:
    Galaxy(int teams, int planetsEach, quint64 seed)
        : teams_(teams), planetsEach_(planetsEach), radius_(std::max(3.5, teams * 0.78)), random_(seed) {}

    Position generate() {
        constexpr int mostTries = 200;
        for (int tries = 0;; ++tries) {
            if (!scatter())
                radius_ += 0.1;
            else if (tries >= mostTries || rangeToConnect(position_) <= position_.settings.range)
                break;
        }
        position_.settings.range = std::max(position_.settings.range, rangeToConnect(position_));
        position_.settings.planetsToWin = usualPlanetsToWin(position_);
        frame();
        return position_;
    }

private:
    double between(double least, double most) { return least + (most - least) * random_.below(10'007) / 10'007; }

    /// Where a place lies for each seat. `along` runs from 0 to 1 across a seat's sector. Four seats are mirrored,
    /// since a hex grid has no quarter turn.
    [[nodiscard]] QList<Hex> images(double radius, double along) const {
        QList<Hex> hexes;
        for (int seat = 0; seat < teams_; ++seat) {
            const double sector = seat + (teams_ == 4 && seat % 2 == 1 ? 1 - along : along) + (teams_ == 2 ? 0.5 : 0);
            const double angle = 2 * std::numbers::pi * sector / teams_;
            hexes << hexAt(centre, radius * std::cos(angle), radius * std::sin(angle));
        }
        return hexes;
    }

    /// No two planets are side by side, and each new one is a jump from an earlier one.
    [[nodiscard]] bool fits(const QList<Hex>& hexes) const {
        return std::ranges::all_of(hexes, [&](Hex hex) {
            int nearest = std::numeric_limits<int>::max();
            for (const Planet& planet : position_.planets)
                nearest = std::min(nearest, distance(planet.hex, hex));
            return nearest >= 2 && nearest <= position_.settings.range &&
                   std::ranges::count_if(hexes, [&](Hex other) { return distance(other, hex) < 2; }) == 1;
        });
    }

    /// False if the ring is too small to hold them.
    bool scatter() {
        position_ = {};
        const double homeAlong = between(0.45, 0.55);
        const QList<Hex> homes = images(radius_ + between(0, 0.3), homeAlong);
        for (int seat = 0; seat < teams_; ++seat) {
            position_.players << newTeam(seat);
            settleHome(position_, seat, homes[seat]);
        }
        if (radius_ < 6) {
            position_.planets << newPlanet(position_, centre);
            position_.planets.last().income = homeIncome;
        }
        int placed = 1;
        for (int tries = 0; placed < planetsEach_ && tries < 500; ++tries) {
            const double along = between(0, 1);
            const QList<Hex> hexes = images(between(std::max(1.5, radius_ - 5), radius_ + 1), along);
            if (!fits(hexes))
                continue;
            const int income = usualIncome + 2 * (random_.below(3) - 1);
            for (const Hex hex : hexes) {
                position_.planets << newPlanet(position_, hex);
                position_.planets.last().income = income;
            }
            ++placed;
        }
        return placed == planetsEach_;
    }

    /// Moves the planets onto a map that just holds them.
    void frame() {
        Hex least = centre;
        Hex most;
        for (const Planet& planet : std::as_const(position_.planets))
            least = {std::min(least.row, planet.hex.row), std::min(least.column, planet.hex.column)};
        for (Planet& planet : position_.planets) {
            const int across = planet.hex.halfSteps() - 2 * least.column + 2 + ((least.row - 1) & 1);
            planet.hex = Hex::fromHalfSteps(planet.hex.row - least.row + 1, across);
            most = {std::max(most.row, planet.hex.row), std::max(most.column, planet.hex.column)};
        }
        position_.map = HexMap(most.row + 2, most.column + 2);
        position_.sortPlanets();
    }

    static constexpr Hex centre{100, 100};
    int teams_;
    int planetsEach_;
    double radius_;
    SeededRandom random_;
    Position position_;
};

} // namespace

Position generatedPosition(int teams, int planetsEach, quint64 seed) {
    return Galaxy(teams, planetsEach, seed).generate();
}

Team newTeam(int seat) {
    const Homeland usual = newHomeland(seat);
    return {usual.name, usual.colour, startingTreasury};
}

Planet newPlanet(const Position& position, Hex hex) {
    const QStringList taken = position.planetNames();
    for (qsizetype number = taken.size();; ++number) {
        const qsizetype round = number / starNames().size();
        const QString name =
            starNames()[number % starNames().size()] + (round > 0 ? fill(" %1", round + 1) : QString());
        if (!taken.contains(name, Qt::CaseInsensitive))
            return {.name = name, .hex = hex, .income = usualIncome};
    }
}

void settleHome(Position& position, int seat, Hex hex) {
    if (position.planetAt(hex) == none)
        position.planets << newPlanet(position, hex);
    Planet& home = position.planets[position.planetAt(hex)];
    std::tie(home.owner, home.income, home.stock) = std::tuple{seat, homeIncome, homeIncome};
    position.forces << Force{position.freeForceName(seat), seat, position.planetAt(hex), startingMechs};
}

int usualPlanetsToWin(const Position& position) {
    const int planets = static_cast<int>(position.planets.size());
    const int teams = std::max(2, static_cast<int>(position.players.size()));
    return std::min(planets * 3 / 4 + 1, 2 * planets / teams + 1);
}

int rangeToConnect(const Position& position) {
    // Prim's algorithm: the longest edge of the shortest tree.
    constexpr int joined = -1;
    QList<int> gaps(position.planets.size(), std::numeric_limits<int>::max());
    int longest = 0;
    for (int last = gaps.isEmpty() ? none : 0; last != none;) {
        gaps[last] = joined;
        int next = none;
        for (int planet = 0; planet < gaps.size(); ++planet) {
            gaps[planet] = std::min(gaps[planet], position.distance(last, planet));
            if (gaps[planet] != joined && (next == none || gaps[planet] < gaps[next]))
                next = planet;
        }
        longest = std::max(longest, gaps.value(next));
        last = next;
    }
    return longest;
}

} // namespace flagplot::league
