#include "model/games/station_defense/edits.h"

#include "model/game/comparison.h"
#include "model/games/station_defense/game.h"
#include "model/games/station_defense/position_json.h"
#include "model/games/station_defense/referee/referee.h"
#include "model/games/station_defense/rules/march.h"

namespace flagplot::sd {
namespace {

void dropLapsedRolls(const Rules& rules, Field& field) {
    if (field.stage == Stage::SetUp && !field.modules().isEmpty())
        field.stage = Stage::Anarchy;
    if (field.stage == Stage::Coalition && field.modulesOf(field.rolledType).isEmpty())
        field.stage = Stage::Anarchy;
    if (field.stage != Stage::Coalition)
        field.rolledType = none;
    const Hex thrower = std::exchange(field.thrower, {});
    const bool canThrow =
        std::ranges::any_of(movingGroups(rules, field), [&](const Cells& group) { return group.has(thrower); });
    if (field.stage != Stage::Anarchy || !rules.hasTactics() || (field.pace == Pace::Thrown && !canThrow))
        field.pace = Pace::Usual;
    if (field.pace == Pace::Thrown)
        field.thrower = thrower;
}

void compareRules(const Rules& before, const Rules& after, Events& events) {
    for (const auto& [setting, member] : settingsTable())
        if (before.settings.*member != after.settings.*member)
            EventWriter(&events, Code::EditSetting)
                .with("setting", setting.key)
                .with("before", before.settings.*member)
                .with("after", after.settings.*member);
    for (int rule = 0; rule < HouseRuleCount; ++rule)
        if (before.houseRules[rule] != after.houseRules[rule])
            EventWriter(&events, after.houseRules[rule] ? Code::EditRuleOn : Code::EditRuleOff)
                .with("rule", houseRuleIds()[rule]);
    for (int type = 0; type < typeCount; ++type)
        if (const ModuleType& it = after.types[type]; before.types[type] != it)
            EventWriter(&events, Code::EditType)
                .with("type", type + 1)
                .with("module", it.name)
                .with("weapon", toJson(it));
    const HexMap& map = after.board.map();
    Cells changed;
    for (const Hex cell : changedHexes(before.board.map(), map))
        changed.add(cell);
    if (before.board != after.board)
        EventWriter(&events, Code::EditBoard)
            .with("rows", map.rows())
            .with("columns", map.columns())
            .cells("cells", changed);
}

void comparePieces(const Position& before, const Position& after, Events& events) {
    using enum Change::Kind;
    const auto tellShips = [&](Code code, Change::Kind change, const Cells& cells) {
        if (cells.isEmpty())
            return;
        EventWriter event(&events, code);
        for (const Hex cell : cells)
            event.counter(change, anarchy, cell);
        event.with("n", cells.count()).cells("cells", cells);
    };
    const auto tellModules = [&](Code code, Change::Kind change, const Position& with, const Position& without) {
        for (const Module& it : with.field.modules())
            if (!without.field.modules().contains(it))
                EventWriter(&events, code)
                    .at("cell", it.cell)
                    .with("module", with.rules.types[it.type].name)
                    .counter(change, coalition, it.cell);
    };
    tellShips(Code::EditShipsRemoved, Remove, before.field.ships() - after.field.ships());
    tellModules(Code::EditModuleRemoved, Remove, before, after);
    tellShips(Code::EditShipsAdded, Add, after.field.ships() - before.field.ships());
    tellModules(Code::EditModuleAdded, Add, after, before);
}

void compareTurns(const Position& before, const Position& after, Events& events) {
    const auto tell = [&](Code code) { return EventWriter(&events, code); };
    const Field& was = before.field;
    const Field& is = after.field;
    if (was.reserve != is.reserve)
        tell(Code::EditReserve).with("before", was.reserve).with("after", is.reserve);
    if (was.corner != is.corner)
        tell(Code::EditCorner).at("cell", is.corner);
    if (was.quietRounds != is.quietRounds)
        tell(Code::EditQuiet).with("before", was.quietRounds).with("after", is.quietRounds);
    if (was.stage != is.stage || was.rolledType != is.rolledType || was.pace != is.pace)
        tell(is.stage == Stage::Coalition ? Code::EditDie : Code::EditMover).with("type", is.rolledType + 1);
    for (const int seat : {anarchy, coalition})
        if (before.players[seat] != after.players[seat])
            tell(Code::EditPlayer).with("before", before.players[seat].name).with("after", after.players[seat].name);
    const Outcome outcome = outcomeOf(after.rules, is);
    if (outcome != outcomeOf(before.rules, was) && outcome == Outcome::Open)
        tell(Code::EditReopened);
    else if (outcome != outcomeOf(before.rules, was))
        events << endingOf(after.rules, is);
}

struct Comparison {
    const Position& before;
    const Position& after;

    [[nodiscard]] Events events() const {
        Events events;
        compareRules(before.rules, after.rules, events);
        comparePieces(before, after, events);
        compareTurns(before, after, events);
        return events;
    }
};

} // namespace

Result<Edit> editBetween(const Position& before, const Position& after) {
    Position settled = after;
    dropLapsedRolls(settled.rules, settled.field);
    return checkedEdit<Comparison>(before, settled, readPosition);
}

int wholeFleet(const Field& field) {
    return std::min(mostShips, field.reserve + field.ships().count() + field.shipsLost);
}

} // namespace flagplot::sd
