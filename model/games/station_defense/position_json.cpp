#include "model/games/station_defense/position_json.h"

#include "model/core/text.h"
#include "model/game/map_json.h"
#include "model/game/position_json.h"
#include "model/games/station_defense/opening.h"
#include "model/games/station_defense/rules/march.h"

namespace flagplot::sd {
namespace {

constexpr int mostCounted = 1'000'000;

/// In the order of `Stage`, whose first two are the seats.
QStringList stageIds() {
    return {"anarchy", "coalition", "set-up"};
}

QStringList paceIds() {
    return {"usual", "slowed", "accelerated", "thrown"};
}

class PositionReader {
public:
    explicit PositionReader(const QJsonObject& json) : root_(json, problems_) {}

    Result<Position> read() {
        for (const auto part : {&PositionReader::readRules, &PositionReader::readPieces, &PositionReader::readTurn}) {
            (this->*part)();
            if (hasErrors(problems_))
                return problems_;
        }
        return {position_, problems_};
    }

private:
    JsonField orStandard(const QString& key) {
        return root_[key].exists() ? root_[key] : JsonField(standardJson()[key], problems_, key);
    }

    void readRules() {
        root_.allowKeys({"rules",      "house_rules",  "turn",     "settings", "types",        "map",
                         "players",    "seed",         "modules",  "ships",    "reserve",      "corner",
                         "to_move",    "die",          "pace",     "thrower",  "quiet_rounds", "module_fell",
                         "ships_lost", "modules_lost", "resigned", "winners"});
        std::ignore = root_["rules"].choice({gameId});
        position_.turn = root_["turn"].integer(1, mostCounted, 1);
        for (const int rule : readChoices(root_["house_rules"], houseRuleIds()))
            if (rule != none)
                rules_.houseRules.set(rule);
        rules_.settings = readSettings(root_["settings"], settingsTable(), Settings());
        readPlayers();
        readBoard(orStandard("map"));
        const QList<JsonField> types = orStandard("types").items();
        if (types.size() != typeCount)
            root_["types"].fail(Text::tr("expected six types of module, one for each face of the die (K1)"));
        for (int type = 0; type < typeCount && type < types.size(); ++type)
            rules_.types[type] = readType(types[type]);
    }

    void readPlayers() {
        const QStringList names =
            root_["players"].exists() ? readPlayerNames(root_["players"], 2, 2) : QStringList{"Anarchy", "Coalition"};
        const QList<JsonField> fields = root_["players"].items();
        for (int seat = 0; seat < names.size(); ++seat) {
            position_.players[seat] = {names[seat], seat == anarchy ? "#f0e442" : "#56b4e9"};
            if (seat >= fields.size())
                continue;
            fields[seat].allowKeys({"name", "colour", "side"});
            if (fields[seat]["colour"].exists())
                position_.players[seat].colour = readColour(fields[seat]["colour"], seat);
            if (fields[seat]["side"].exists() && fields[seat]["side"].text() != stageIds()[seat])
                fields[seat]["side"].fail(
                    Text::tr("the first player is the “anarchy”, and the second the “coalition”"));
        }
    }

    /// A1
    void readBoard(const JsonField& field) {
        const HexMap map = readMap(field, Grid::Squares);
        if (map.size() == 0)
            return;
        if (std::min(map.rows(), map.columns()) < smallestSide || std::max(map.rows(), map.columns()) > largestSide) {
            field.fail(fill(Text::tr("a board has from %1 to %2 rows and columns"), smallestSide, largestSide));
            return;
        }
        for (const Terrain terrain : {Terrain::Debris, Terrain::Asteroid, Terrain::Station})
            for (const Hex cell : map.hexesOf(terrain).mid(0, 1))
                field.fail(fill(Text::tr("%1 has terrain, but this board has only portals and void cells (A1)"), cell));
        rules_.board = Board(map);
        for (const Hex corner : rules_.board.corners())
            if (map.at(corner) == Terrain::Portal)
                field["portals"].fail(fill(Text::tr("%1 is a corner, which is inactive (A1)"), corner));
        if (rules_.board.portals().size() > mostPortals)
            field["portals"].fail(fill(Text::tr("a board has at most %1 portals"), mostPortals));
    }

    /// Nowhere, unless a piece can be put there.
    Hex freeCell(const JsonField& field) {
        const Hex cell = parseHex(field.value().toString()).value_or(Hex{});
        const Fault fault = field_.taken().has(cell) ? Fault{Fault::Taken, cell} : judgeCell(rules_.board, cell);
        if (fault)
            field.fail(cell.isSet() ? toText(fault) : Text::tr("expected a cell such as G9"));
        return fault ? Hex{} : cell;
    }

    void readPieces() {
        for (const JsonField& field : root_["modules"].items(typeCount * mostOfAType, Text::tr("modules"))) {
            field.allowKeys({"cell", "type"});
            const int type = field["type"].integer(1, typeCount) - 1;
            if (const Hex cell = freeCell(field["cell"]); cell.isSet())
                field_.addModule({cell, type});
        }
        for (const JsonField& field : root_["ships"].items(mostShips, Text::tr("ships")))
            if (const Hex cell = freeCell(field); cell.isSet())
                field_.addShip(cell);
        if (!root_["reserve"].exists() && !field_.ships().isEmpty())
            root_["reserve"].fail(Text::tr("missing; with ships on the board, say how many are still in reserve"));
        field_.reserve = orStandard("reserve").integer(0, mostShips - field_.ships().count());
        field_.shipsLost = root_["ships_lost"].integer(0, mostCounted, 0);
        field_.modulesLost = root_["modules_lost"].integer(0, mostCounted, 0);
        readCorner(root_["corner"]);
    }

    /// A3
    void readCorner(const JsonField& field) {
        if (field.exists() || (field_.reserve > 0 && !field_.ships().isEmpty()))
            if (const int corner = field.choice(textsOf(rules_.board.corners())); corner != none)
                field_.corner = rules_.board.corners()[corner];
        if (field_.reserve > 0 && rules_.board.entries(field_.corner).isEmpty())
            root_["map"].fail(Text::tr("no open cell touches a corner at which the reserve could enter (A3)"));
    }

    static int choiceOr(const JsonField& field, const QStringList& choices, int otherwise) {
        return field.exists() ? std::max(0, field.choice(choices)) : otherwise;
    }

    void readTurn() {
        field_.stage = static_cast<Stage>(choiceOr(root_["to_move"], stageIds(), anarchy));
        field_.pace = static_cast<Pace>(choiceOr(root_["pace"], paceIds(), 0));
        field_.resigned = choiceOr(root_["resigned"], stageIds().first(2), none);
        field_.quietRounds = root_["quiet_rounds"].integer(0, mostCounted, 0);
        field_.moduleFell = root_["module_fell"].flag();
        if (!root_["modules"].exists() || field_.stage == Stage::SetUp)
            setUp();
        else if (root_["seed"].exists())
            root_["seed"].warn(Text::tr("not used, since the modules are given"));
        readDie(root_["die"]);
        readPace();
        const QStringList names{position_.players[anarchy].name, position_.players[coalition].name};
        if (root_["winners"].exists() && readChoices(root_["winners"], names) != winnersOf(outcomeOf(rules_, field_)))
            root_["winners"].warn(Text::tr("not read: the pieces decide who has won (A4), or else “resigned”"));
    }

    /// A2
    void setUp() {
        if (!field_.taken().isEmpty() || field_.stage == Stage::Coalition) {
            root_["modules"].fail(Text::tr("a game under way lists its modules, and one being set up has no pieces"));
            return;
        }
        const bool isChosen = field_.stage == Stage::SetUp;
        const Result<Field> opening =
            openingField(rules_, field_, root_["seed"].integer(0, std::numeric_limits<int>::max(), 1));
        if (!opening)
            root_["types"].fail(opening.problems().first().text);
        else if (!isChosen)
            field_ = *opening;
    }

    /// K1
    void readDie(const JsonField& die) {
        if (field_.stage != Stage::Coalition) {
            if (die.exists())
                die.fail(Text::tr("there is a die only while the Coalition is to move (K1)"));
            return;
        }
        field_.rolledType = die.integer(1, typeCount) - 1;
        if (die.exists() && field_.modulesOf(field_.rolledType).isEmpty())
            die.fail(Text::tr("no module of that type is left, so the Coalition's turn is skipped (K1)"));
    }

    /// T2 and T3
    void readPace() {
        if (field_.pace != Pace::Usual && (field_.stage != Stage::Anarchy || !rules_.hasTactics()))
            root_["pace"].fail(Text::tr("only the Anarchy rolls for its steps, on its turn, from version 2 on (T2)"));
        const JsonField thrower = root_["thrower"];
        if (field_.pace != Pace::Thrown) {
            if (thrower.exists())
                thrower.fail(Text::tr("there is one only while the pace is “thrown” (T3)"));
            return;
        }
        const Hex ship = parseHex(thrower.value().toString()).value_or(Hex{});
        if (std::ranges::none_of(movingGroups(rules_, field_), [&](const Cells& group) { return group.has(ship); }))
            thrower.fail(Text::tr("expected the cell of a ship in a group that can move (T3)"));
        field_.thrower = ship;
    }

    Problems problems_;
    JsonField root_;
    Position position_;
    Rules& rules_ = position_.rules;
    Field& field_ = position_.field;
};

} // namespace

QJsonObject toJson(const ModuleType& type) {
    return {{"name", type.name},
            {"count", type.count},
            {"directions", aimIds()[static_cast<int>(type.aim)]},
            {"distances", each(type.distances, std::identity())},
            {"blast", type.blast},
            {"detonation", type.detonation}};
}

ModuleType readType(const JsonField& field) {
    field.allowKeys({"name", "count", "directions", "distances", "blast", "detonation"});
    ModuleType type{.name = field["name"].name(),
                    .count = field["count"].integer(0, mostOfAType),
                    .aim = static_cast<Aim>(std::max(0, field["directions"].choice(aimIds()))),
                    .blast = field["blast"].integer(0, widestBlast, 0),
                    .detonation = field["detonation"].integer(0, widestBlast, 0)};
    for (const JsonField& distance : field["distances"].items(largestSide, Text::tr("distances")))
        type.distances << distance.integer(1, largestSide - 1);
    std::ranges::sort(type.distances);
    if (std::ranges::adjacent_find(type.distances) != type.distances.end())
        field["distances"].fail(Text::tr("a distance is given twice"));
    if (type.aim == Aim::None && (!type.distances.isEmpty() || type.blast == 0))
        field.fail(Text::tr("a weapon with no directions needs a blast, and has no distances (K2)"));
    if (type.aim != Aim::None && type.distances.isEmpty())
        field["distances"].fail(Text::tr("a weapon with directions needs at least one distance (K2)"));
    return type;
}

Result<Position> readPosition(const QJsonObject& json) {
    return PositionReader(json).read();
}

QJsonObject toJson(const Position& position) {
    const Rules& rules = position.rules;
    const Field& field = position.field;
    QJsonArray chosen;
    for (int rule = 0; rule < HouseRuleCount; ++rule)
        if (rules.houseRules[rule])
            chosen << houseRuleIds()[rule];
    const auto player = [&](int seat) {
        const Player& it = position.players[seat];
        return QJsonObject{{"name", it.name}, {"colour", it.colour}, {"side", stageIds()[seat]}};
    };
    const auto module = [](const Module& it) { return QJsonObject{{"cell", toText(it.cell)}, {"type", it.type + 1}}; };
    QJsonObject json{
        {"rules", gameId},
        {"house_rules", chosen},
        {"turn", position.turn},
        {"settings", flagplot::toJson(rules.settings, settingsTable())},
        {"types", each(rules.types, [](const ModuleType& type) { return toJson(type); })},
        {"map", flagplot::toJson(rules.board.map())},
        {"players", QJsonArray{player(anarchy), player(coalition)}},
        {"modules", each(field.modules(), module)},
        {"ships", each(field.shipsByAge(), [](Hex ship) { return toText(ship); })},
        {"reserve", field.reserve},
        {"to_move", stageIds()[static_cast<int>(field.stage)]},
        {"quiet_rounds", field.quietRounds},
        {"module_fell", field.moduleFell},
        {"ships_lost", field.shipsLost},
        {"modules_lost", field.modulesLost},
        {"winners", each(winnersOf(outcomeOf(rules, field)), [&](int seat) { return position.players[seat].name; })}};
    if (field.corner.isSet())
        json["corner"] = toText(field.corner);
    if (field.rolledType != none)
        json["die"] = field.rolledType + 1;
    if (field.pace != Pace::Usual)
        json["pace"] = paceIds()[static_cast<int>(field.pace)];
    if (field.thrower.isSet())
        json["thrower"] = toText(field.thrower);
    if (field.resigned != none)
        json["resigned"] = stageIds()[field.resigned];
    return json;
}

SettingsTable<Settings> settingsTable() {
    return {{{"version", Text::tr("Version"), 1, 3}, &Settings::version},
            {{"per_portal", Text::tr("Modules to a portal, at set-up"), 1, 8}, &Settings::perPortal},
            {{"kills_per_turn", Text::tr("Modules that can fall in a turn"), 1, 5}, &Settings::killsPerTurn},
            {{"kill_cost", Text::tr("Ships that a costly kill costs"), 1, 9}, &Settings::killCost},
            {{"quiet_limit", Text::tr("Quiet rounds that end the siege"), 1, 500}, &Settings::quietRounds}};
}

QStringList houseRuleIds() {
    return {"chosen-setup", "costly-kills", "salvo"};
}

QList<Ruling> houseRules() {
    const QStringList ids = houseRuleIds();
    return {{ids[ChosenSetup], Text::tr("The Coalition places its modules, as the first move of the game (A2).")},
            {ids[CostlyKills], Text::tr("Each module destroyed costs the Anarchy ships, usually three (Y4).")},
            {ids[Salvo], Text::tr("Every module of the type that is rolled may fire (K1).")}};
}

QStringList aimIds() {
    return {"none", "straight", "diagonal", "any"};
}

} // namespace flagplot::sd
