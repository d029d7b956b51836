#include "model/games/station_defense/edits.h"

#include "model/core/text.h"
#include "model/game/map_layout.h"
#include "model/game/position_json.h"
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
            events << Event{.code = "edit-setting",
                            .arguments = {{"setting", setting.key},
                                          {"before", before.settings.*member},
                                          {"after", after.settings.*member}}};
    for (int rule = 0; rule < HouseRuleCount; ++rule)
        if (before.houseRules[rule] != after.houseRules[rule])
            events << Event{.code = after.houseRules[rule] ? "edit-rule-on" : "edit-rule-off",
                            .arguments = {{"rule", houseRuleIds()[rule]}}};
    for (int type = 0; type < typeCount; ++type)
        if (before.types[type] != after.types[type])
            events << Event{
                "edit-type",
                "K2",
                {{"type", type + 1}, {"module", after.types[type].name}, {"weapon", toJson(after.types[type])}}};
    const HexMap& map = after.board.map();
    Cells changed;
    for (const Hex cell : changedHexes(before.board.map(), map))
        changed.add(cell);
    if (before.board != after.board)
        events << Event{
            "edit-board", "A1", {{"rows", map.rows()}, {"columns", map.columns()}, {"cells", toJson(changed)}}};
}

void comparePieces(const Position& before, const Position& after, Events& events) {
    const auto tellShips = [&](const char* code, const Cells& cells) {
        if (!cells.isEmpty())
            events << Event{.code = code, .arguments = {{"n", cells.count()}, {"cells", toJson(cells)}}};
    };
    const auto tellModules = [&](const char* code, const Position& with, const Position& without) {
        for (const Module& it : with.field.modules())
            if (!without.field.modules().contains(it))
                events << Event{.code = code,
                                .arguments = {{"cell", toText(it.cell)}, {"module", with.rules.types[it.type].name}}};
    };
    tellShips("edit-ships-removed", before.field.ships() - after.field.ships());
    tellModules("edit-module-removed", before, after);
    tellShips("edit-ships-added", after.field.ships() - before.field.ships());
    tellModules("edit-module-added", after, before);
}

void compareTurns(const Position& before, const Position& after, Events& events) {
    const Field& was = before.field;
    const Field& is = after.field;
    if (was.reserve != is.reserve)
        events << Event{"edit-reserve", "A3", {{"before", was.reserve}, {"after", is.reserve}}};
    if (was.corner != is.corner)
        events << Event{"edit-corner", "A3", {{"cell", toText(is.corner)}}};
    if (was.quietRounds != is.quietRounds)
        events << Event{"edit-quiet", "A4", {{"before", was.quietRounds}, {"after", is.quietRounds}}};
    if (was.stage != is.stage || was.rolledType != is.rolledType || was.pace != is.pace)
        events << Event{is.stage == Stage::Coalition ? "edit-die" : "edit-mover", "A3", {{"type", is.rolledType + 1}}};
    for (const int seat : {anarchy, coalition})
        if (before.players[seat] != after.players[seat])
            events << Event{.code = "edit-player",
                            .arguments = {{"before", before.players[seat].name}, {"after", after.players[seat].name}}};
    if (const Outcome outcome = outcomeOf(after.rules, is); outcome != outcomeOf(before.rules, was))
        events << (outcome == Outcome::Open ? Event{.code = "edit-reopened"} : endingOf(after.rules, is));
}

} // namespace

Result<Edit> editBetween(const Position& before, const Position& after) {
    Position settled = after;
    dropLapsedRolls(settled.rules, settled.field);
    const Result<Position> sound = readPosition(toJson(settled));
    if (!sound)
        return inPlainWords(sound.problems(), toJson(settled));
    if (*sound == before)
        return error(Text::tr("Nothing has been changed."));
    Edit step{.after = stateOf(*sound)};
    compareRules(before.rules, sound->rules, step.events);
    comparePieces(before, *sound, step.events);
    compareTurns(before, *sound, step.events);
    return step;
}

int wholeFleet(const Field& field) {
    return std::min(mostShips, field.reserve + field.ships().count() + field.shipsLost);
}

} // namespace flagplot::sd
