#include "model/games/league/position_json.h"

#include "model/core/text.h"
#include "model/game/map_json.h"
#include "model/game/position_json.h"

namespace flagplot::league {
namespace {

constexpr auto autoResolveId = "auto-resolve";
constexpr auto alwaysAskId = "always-ask";

class PositionReader {
public:
    explicit PositionReader(const QJsonObject& json) : root_(json, problems_) {}

    Result<Position> read() {
        root_.allowKeys({"rules", "turn", "house_rules", "settings", "map", "players", "alliances", "offers", "planets",
                         "forces", "winners"});
        std::ignore = root_["rules"].choice({gameId});
        position_.turn = root_["turn"].integer(1, 1'000'000, 1);
        position_.settings = readSettings(root_["settings"], settingsTable(), Settings());
        const QList<int> rules = readChoices(root_["house_rules"], {autoResolveId, alwaysAskId});
        std::tie(position_.autoResolve, position_.alwaysAsk) = std::pair{rules.contains(0), rules.contains(1)};
        position_.map = readMap(root_["map"]);
        teams_ = readPlayerNames(root_["players"], 2, limits::players);
        position_.players = readPlayers<Team>(root_["players"], teams_, position_.map, {"treasury"},
                                              [](const JsonField& field, Team& team, int /*seat*/) {
                                                  team.treasury = field["treasury"].integer(0, mostResources, 0);
                                              });
        if (hasErrors(problems_))
            return problems_;
        readPlanets();
        readAlliances();
        if (hasErrors(problems_))
            return problems_;
        readForces();
        position_.winners = seatsIn(setOf(readChoices(root_["winners"], teams_)));
        if (!hasErrors(problems_))
            checkTeams();
        if (hasErrors(problems_))
            return problems_;
        return {position_, problems_};
    }

private:
    void readPlanets() {
        for (const JsonField& field : root_["planets"].items(mostPlanets, Text::tr("planets"))) {
            field.allowKeys({"name", "hex", "owner", "income", "stock"});
            const Planet planet{.name = field["name"].name(),
                                .hex = field["hex"].hex(position_.map),
                                .owner = field["owner"].exists() ? field["owner"].choice(teams_) : none,
                                .income = field["income"].integer(0, mostIncome, 0),
                                .stock = field["stock"].integer(0, mostResources, 0)};
            if (planets_.contains(planet.name, Qt::CaseInsensitive))
                field["name"].fail(fill(Text::tr("two planets are called “%1”"), planet.name));
            if (planet.hex.isSet() && position_.planetAt(planet.hex) != none)
                field["hex"].fail(fill(Text::tr("there is already a planet on %1"), planet.hex));
            planets_ << planet.name;
            position_.planets << planet;
        }
        if (position_.planets.isEmpty() && !hasErrors(problems_))
            root_["planets"].fail(Text::tr("expected at least one planet"));
        position_.sortPlanets();
        planets_ = position_.planetNames();
    }

    void readAlliances() {
        for (const bool mutual : {true, false}) {
            for (const JsonField& field : root_[mutual ? "alliances" : "offers"].items()) {
                const QList<int> pair = readChoices(field, teams_);
                if (pair.contains(none))
                    continue;
                if (pair.size() != 2 || pair[0] == pair[1]) {
                    field.fail(Text::tr("expected the names of two different teams"));
                    continue;
                }
                position_.players[pair[0]].goodwill.set(pair[1]);
                if (mutual)
                    position_.players[pair[1]].goodwill.set(pair[0]);
            }
        }
    }

    void readForces() {
        for (const JsonField& field : root_["forces"].items(limits::units, Text::tr("forces"))) {
            field.allowKeys({"name", "player", "planet", "mechs", "in_orbit", "leaving", "bound_for"});
            const Force force{.name = field["name"].name(),
                              .team = field["player"].choice(teams_),
                              .planet = field["planet"].choice(planets_),
                              .mechs = field["mechs"].integer(1, mostMechs),
                              .inOrbit = field["in_orbit"].flag(),
                              .leaving = field["leaving"].flag() || field["bound_for"].exists(),
                              .boundFor = field["bound_for"].exists() ? field["bound_for"].choice(planets_) : none};
            if (position_.forceNamed(force.team, force.name) != none)
                field["name"].fail(fill(Text::tr("this team has two forces called “%1”"), force.name));
            if (force.leaving && !force.inOrbit)
                field.fail(Text::tr("only a force in orbit can be leaving for another target (L4)"));
            position_.forces << force;
        }
    }

    void checkTeams() {
        const QList<JsonField> fields = root_["players"].items();
        for (int seat = 0; seat < teams_.size(); ++seat) {
            const int mechs = position_.mechsOf(seat);
            if (mechs > mostMechs || position_.forceNames(seat).size() > mostForces)
                fields[seat].fail(
                    fill(Text::tr("a team may have at most %1 mechs, in at most %2 forces"), mostMechs, mostForces));
            if (position_.players[seat].eliminated && (mechs > 0 || position_.planetsOf(seat) > 0))
                fields[seat].fail(Text::tr("a team that is out has no planet and no mechs (G4)"));
        }
        if (std::ranges::all_of(position_.players, &Team::eliminated) && position_.winners.isEmpty())
            root_["players"].fail(Text::tr("every team is out, and none has won"));
    }

    Problems problems_;
    JsonField root_;
    Position position_;
    QStringList teams_;
    QStringList planets_;
};

QJsonArray pairsOf(const Position& position, bool mutual) {
    QJsonArray pairs;
    for (int seat = 0; seat < position.players.size(); ++seat)
        for (const int other : seatsIn(position.players[seat].goodwill))
            if (position.allied(seat, other) == mutual && (!mutual || seat < other))
                pairs.append(QJsonArray{position.players[seat].name, position.players[other].name});
    return pairs;
}

QJsonValue onlyIf(bool flag) {
    return flag ? QJsonValue(true) : QJsonValue(QString());
}

} // namespace

SettingsTable<Settings> settingsTable() {
    return {{{"range", Text::tr("Range of a jump, in hexes"), 1, 50}, &Settings::range},
            {{"attack_cost", Text::tr("Cost of an attack, per mech and hex"), 0, 1000}, &Settings::attackCost},
            {{"mech_price", Text::tr("Price of a mech"), 1, 10'000}, &Settings::mechPrice},
            {{"salvage", Text::tr("Salvage per mech destroyed"), 0, 1000}, &Settings::salvage},
            {{"planets_to_win", Text::tr("Planets to win"), 0, mostPlanets, Text::tr("Last team left")},
             &Settings::planetsToWin}};
}

QList<Ruling> houseRules() {
    return {{autoResolveId, Text::tr("Every battle is resolved with dice, and the GM is not asked for its result.")},
            {alwaysAskId, Text::tr("A team whose sheet gives no fallback or declaration is asked for it, and does not "
                                   "wait or stay neutral by default.")}};
}

QJsonArray houseRulesOf(const Position& position) {
    return picked({autoResolveId, alwaysAskId},
                  std::bitset<2>().set(0, position.autoResolve).set(1, position.alwaysAsk));
}

Result<Position> readPosition(const QJsonObject& json) {
    return PositionReader(json).read();
}

QJsonObject toJson(const Position& position) {
    const auto team = [](const Team& it) {
        return compact({{"treasury", it.treasury}, {"eliminated", onlyIf(it.eliminated)}});
    };
    const auto planet = [&](const Planet& it) {
        return compact({{"name", it.name},
                        {"hex", toText(it.hex)},
                        {"owner", position.players.value(it.owner).name},
                        {"income", it.income},
                        {"stock", it.stock}});
    };
    const auto force = [&](const Force& it) {
        return compact({{"name", it.name},
                        {"player", position.players[it.team].name},
                        {"planet", position.planets[it.planet].name},
                        {"mechs", it.mechs},
                        {"in_orbit", onlyIf(it.inOrbit)},
                        {"leaving", onlyIf(it.leaving)},
                        {"bound_for", position.planets.value(it.boundFor).name}});
    };
    return {{"rules", gameId},
            {"turn", position.turn},
            {"house_rules", houseRulesOf(position)},
            {"settings", flagplot::toJson(position.settings, settingsTable())},
            {"map", flagplot::toJson(position.map)},
            {"players", playersJson(position.players, team)},
            {"alliances", pairsOf(position, true)},
            {"offers", pairsOf(position, false)},
            {"planets", each(position.planets, planet)},
            {"forces", each(position.forces, force)},
            {"winners", picked(position.teamNames(), position.winners)}};
}

} // namespace flagplot::league
