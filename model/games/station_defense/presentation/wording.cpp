#include "model/games/station_defense/presentation/wording.h"

#include "model/core/text.h"
#include "model/game/wording.h"
#include "model/games/station_defense/position_json.h"
#include "model/games/station_defense/reading/notation.h"
#include "model/games/station_defense/referee/referee.h"
#include "model/games/station_defense/rules/march.h"
#include "model/games/station_defense/rules/modules.h"

#include <QJsonArray>

namespace flagplot::sd {
namespace {

using enum Wording::Style;

// clang-format off
constexpr auto wordings = std::to_array<Wording>({
    {"move", Item, QT_TRANSLATE_NOOP("Report", "{player} plays: {move}")},
    {"placed", Detail, QT_TRANSLATE_NOOP("Report", "A {module} module is placed on {cell}.")},
    {"corner", Detail, QT_TRANSLATE_NOOP("Report", "The Anarchy picks the corner {cell}.")},
    {"entered", Detail, QT_TRANSLATE_NOOP("Report", "A ship from the reserve steps to {cell}.")},
    {"stepped", Detail, QT_TRANSLATE_NOOP("Report", "The ship on {from} steps to {cell}.")},
    {"anarchy-passes", Detail, QT_TRANSLATE_NOOP("Report", "The Anarchy makes no step.")},
    {"module-destroyed", AlertDetail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} is destroyed.")},
    {"kill-paid", Detail, QT_TRANSLATE_N_NOOP("Report", "That costs the Anarchy %n ship(s): {toll}.")},
    {"accelerates", Detail, QT_TRANSLATE_NOOP("Report", "The Anarchy accelerates, and needs 4 or more")},
    {"throws", Detail, QT_TRANSLATE_NOOP("Report", "The group on {cell} tries a quick throw, and needs 4 or more")},
    {"pace", Item, QT_TRANSLATE_N_NOOP("Report", "The Anarchy now has %n step(s) to make.")},
    {"throw-failed", AlertDetail, QT_TRANSLATE_NOOP("Report", "It makes no step, and loses its newest ship, on {lost}.")},
    {"fleet-portal", Detail, QT_TRANSLATE_NOOP("Report", "The Anarchy goes through a portal, and fails on a 1")},
    {"portal-failed", AlertDetail, QT_TRANSLATE_N_NOOP("Report", "Those steps fail, and the Anarchy loses %n ship(s): {toll}.")},
    {"type-roll", Item, QT_TRANSLATE_NOOP("Report", "The Coalition rolls for the type that acts")},
    {"to-act", Detail, QT_TRANSLATE_NOOP("Report", "{module} is to act, from {any-cell}.")},
    {"skipped", AlertDetail, QT_TRANSLATE_NOOP("Report", "No {module} module is left, so the Coalition's turn is skipped.")},
    {"coalition-passes", Detail, QT_TRANSLATE_NOOP("Report", "The Coalition holds its fire.")},
    {"fires", Detail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} fires {direction}.")},
    {"fires-around", Detail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} fires all around itself.")},
    {"detonates", AlertDetail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} detonates, and is gone.")},
    {"missed", Detail, QT_TRANSLATE_NOOP("Report", "No ship is hit.")},
    {"ships-destroyed", AlertDetail, QT_TRANSLATE_N_NOOP("Report", "%n ship(s) is/are destroyed, on {lost}.")},
    {"shifted", Detail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} shifts to {to}.")},
    {"module-portal", Detail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} goes by portal to {to}, and is lost on a 1")},
    {"swaps", Detail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} swaps with the {other_module} module on {other}, and is lost on a 1")},
    {"sends", Detail, QT_TRANSLATE_NOOP("Report", "The {module} module on {cell} sends the {other_module} module from {other} to {to}, which is lost on a 1")},
    {"module-lost", AlertDetail, QT_TRANSLATE_NOOP("Report", "The {module} module from {cell} is lost in the portal.")},
    {"station-fallen", Alert, QT_TRANSLATE_NOOP("Report", "No module is left: the Anarchy wins.")},
    {"coalition-resigns", Alert, QT_TRANSLATE_NOOP("Report", "The Coalition resigns: the Anarchy wins.")},
    {"fleet-broken", Alert, QT_TRANSLATE_N_NOOP("Report", "Fewer than %n ship(s) can move: the Coalition wins.")},
    {"siege-lifted", Alert, QT_TRANSLATE_N_NOOP("Report", "No module has fallen for %n round(s): the Coalition wins.")},
    {"anarchy-resigns", Alert, QT_TRANSLATE_NOOP("Report", "The Anarchy resigns: the Coalition wins.")},
    {"drawn", Alert, QT_TRANSLATE_N_NOOP("Report", "No module is left, and fewer than %n ship(s) can move: the game is drawn.")},
    {"edit-setting", Detail, QT_TRANSLATE_NOOP("Report", "The setting “{setting}” goes from {before} to {after}.")},
    {"edit-rule-on", Detail, QT_TRANSLATE_NOOP("Report", "The house rule {rule} now applies.")},
    {"edit-rule-off", Detail, QT_TRANSLATE_NOOP("Report", "The house rule {rule} no longer applies.")},
    {"edit-type", Detail, QT_TRANSLATE_NOOP("Report", "Type {type}, {module}, is changed: it hits {weapon}.")},
    {"edit-board", Detail, QT_TRANSLATE_NOOP("Report", "The board is changed, and is {rows} by {columns}. Cells that differ: {cells}.")},
    {"edit-ships-added", Detail, QT_TRANSLATE_N_NOOP("Report", "%n ship(s) is/are put on {cells}.")},
    {"edit-ships-removed", Detail, QT_TRANSLATE_N_NOOP("Report", "%n ship(s) is/are taken off {cells}.")},
    {"edit-module-added", Detail, QT_TRANSLATE_NOOP("Report", "A {module} module is put on {cell}.")},
    {"edit-module-removed", Detail, QT_TRANSLATE_NOOP("Report", "The {module} module is taken off {cell}.")},
    {"edit-reserve", Detail, QT_TRANSLATE_NOOP("Report", "The reserve goes from {before} to {after}.")},
    {"edit-corner", Detail, QT_TRANSLATE_NOOP("Report", "The Anarchy's corner is now {cell}.")},
    {"edit-quiet", Detail, QT_TRANSLATE_NOOP("Report", "The count of quiet rounds goes from {before} to {after}.")},
    {"edit-mover", Detail, QT_TRANSLATE_NOOP("Report", "The Anarchy is to move, at its usual pace.")},
    {"edit-die", Detail, QT_TRANSLATE_NOOP("Report", "The Coalition is to move, with a module of type {type}.")},
    {"edit-player", Detail, QT_TRANSLATE_NOOP("Report", "The seat of {before} has a new name or colour: {after}.")},
    {"edit-reopened", Detail, QT_TRANSLATE_NOOP("Report", "The game goes on.")},
});
// clang-format on

std::optional<QString> argument(const QJsonObject& arguments, QStringView key) {
    const auto list = [&](QStringView name) { return arguments[name].toVariant().toStringList(); };
    if (key == u"cells" || key == u"lost")
        return list(key).isEmpty() ? "–" : allOf(list(key));
    if (key == u"any-cell")
        return anyOf(list(u"cells"));
    if (key == u"direction")
        return directionName(arguments[key].toInt());
    if (Problems ignored; key == u"weapon")
        return weaponText(readType({arguments[key].toObject(), ignored}));
    if (key == u"toll") {
        const int fromReserve = arguments["n"].toInt() - static_cast<int>(list(u"lost").size());
        return allOf(
            (fromReserve > 0 ? QStringList{fill(Text::tr("%1 from the reserve"), fromReserve)} : QStringList()) +
            list(u"lost"));
    }
    if (key == u"setting")
        for (const Setting& setting : settingsOf(settingsTable()))
            if (arguments[key] == setting.key)
                return setting.label;
    return {};
}

Overlay marksOf(const Event& event) {
    const auto cellOf = [](const QJsonValue& value) { return parseHex(value.toString()).value_or(Hex{}); };
    const QJsonObject& arguments = event.arguments;
    const Hex cell = cellOf(arguments["cell"]);
    Overlay marks;
    if (cell.isSet())
        marks.highlights << Highlight{cell, Highlight::Tone::Focus};
    Hex end;
    for (const auto each : arguments["cells"].toArray()) {
        const bool isFire = arguments.contains("direction");
        marks.highlights << Highlight{cellOf(each), isFire ? Highlight::Tone::Danger : Highlight::Tone::Focus};
        for (int distance = 1; distance < largestSide && event.code == "fires"; ++distance)
            if (const Hex on = along(cell, std::clamp(arguments["direction"].toInt(), 0, 7), distance);
                on == cellOf(each) && (!end.isSet() || (on > end) == (on > cell)))
                end = on;
    }
    if (end.isSet())
        marks.arrows << Arrow{Arrow::Kind::Shot, cell, end, coalition};
    for (const auto each : arguments["lost"].toArray())
        marks.markers << Marker{Marker::Kind::Wreck, cellOf(each), anarchy};
    if (event.code == "module-destroyed" || event.code == "module-lost" || event.code == "detonates")
        marks.markers << Marker{Marker::Kind::Wreck, cell, coalition};
    // An arrow that goes nowhere is a ring.
    if (event.code == "entered")
        marks.arrows << Arrow{Arrow::Kind::Jump, cell, cell, anarchy};
    if (event.code == "fires-around")
        marks.arrows << Arrow{Arrow::Kind::Shot, cell, cell, coalition};
    if (event.code == "stepped")
        marks.arrows << Arrow{Arrow::Kind::Jump, cellOf(arguments["from"]), cell, anarchy};
    if (const Hex to = cellOf(arguments[event.code == "swaps" ? "other" : "to"]); to.isSet())
        marks.arrows << Arrow{Arrow::Kind::Jump, event.code == "sends" ? cellOf(arguments["other"]) : cell, to,
                              coalition, event.faces.contains(1)};
    return marks;
}

} // namespace

ReportLine describe(const Event& event) {
    ReportLine line = worded(event, wordings, argument);
    line.marks = marksOf(event);
    const bool isPortal = event.ruling == "T1" || event.ruling == "T4" || event.ruling == "T5";
    if (isPortal && !event.faces.isEmpty() && !event.faces.contains(unknownFace))
        line.outcome = event.faces.contains(1) ? Text::tr("it fails") : Text::tr("safe");
    return line;
}

QString sideName(int seat) {
    return seat == anarchy ? Text::tr("Anarchy") : Text::tr("Coalition");
}

QString typeName(const Rules& rules, int type) {
    return fill("%1 %2", type + 1, rules.types[type].name);
}

QString weaponText(const ModuleType& type) {
    if (type.aim == Aim::None)
        return Text::tr("every cell within %n cell(s) of it", nullptr, type.blast);
    QStringList distances;
    for (const int distance : type.distances)
        distances << QString::number(distance);
    const bool isRun = distances.size() > 2 && type.distances.last() - type.distances.first() == distances.size() - 1;
    const QString where = isRun ? fill(Text::tr("%1 to %2"), distances.first(), distances.last()) : allOf(distances);
    const std::array lines{Text::tr("at distance %1, straight"), Text::tr("at distance %1, diagonally"),
                           Text::tr("at distance %1, in any direction")};
    const QString line = fill(lines[static_cast<size_t>(type.aim) - 1], where);
    return type.blast == 0 ? line : fill(Text::tr("a %1 by %1 block %2"), 2 * type.blast + 1, line);
}

QString situationOf(const Position& position) {
    const Rules& rules = position.rules;
    const Field& field = position.field;
    const QString& name = position.players[field.mover()].name;
    if (outcomeOf(rules, field) != Outcome::Open)
        return describe(endingOf(rules, field)).text;
    if (field.stage == Stage::SetUp)
        return fill(Text::tr("%1 to place the modules."), name);
    if (field.stage == Stage::Coalition)
        return fill(Text::tr("%1 to move. The die shows %2: %3."), name, field.rolledType + 1,
                    rules.types[field.rolledType].name);
    const int steps = stepsAt(rules, field.pace);
    if (field.pace == Pace::Thrown)
        return fill(Text::tr("%1 to move: %n step(s) by the group on %2, after its quick throw.", nullptr, steps), name,
                    field.thrower);
    return fill(field.pace == Pace::Usual ? Text::tr("%1 to move: %n step(s).", nullptr, steps)
                                          : Text::tr("%1 to move: the roll gave %n step(s).", nullptr, steps),
                name);
}

QStringList countsOf(const Position& position) {
    const Field& field = position.field;
    return {fill(Text::tr("Reserve: %1. Ships able to move: %2, of which the Anarchy needs %3."), field.reserve,
                 field.movableShips(), position.rules.strikeSize()),
            fill(Text::tr("Modules left: %1. Quiet rounds: %2 of %3."), field.modules().size(), field.quietRounds,
                 position.rules.settings.quietRounds)};
}

QString riskOf(const Position& position, const Move& move) {
    const Rules& rules = position.rules;
    if (move.kind == Move::Kind::Accelerate)
        return fill(Text::tr("Risk: on 1 to 3 the move has only %n step(s), and on 4 to 6 it has %1 (T2).", nullptr,
                             stepsAt(rules, Pace::Slowed)),
                    stepsAt(rules, Pace::Accelerated));
    if (move.kind == Move::Kind::Throw)
        return fill(Text::tr("Risk: on 1 to 3 there is no step, and the group loses its newest ship. On 4 to 6 it has "
                             "%1 steps, in which one module may fall (T3)."),
                    stepsAt(rules, Pace::Thrown));
    if (std::ranges::any_of(move.strides, &Stride::throughPortal))
        return Text::tr(
            "Risk: on a 1, one time in six, the steps through the portal fail and two ships are lost (T1).");
    if (const Act act = move.acts.value(0); act.isRisky())
        return fill(act.kind == Act::Kind::Portal
                        ? Text::tr("Risk: on a 1, one time in six, the module on %1 is lost (T4).")
                        : Text::tr("Risk: on a 1, one time in six, the module on %1 is lost (T5)."),
                    act.atStake());
    return {};
}

QString cautionOf(const Position& position, const Move& move) {
    if (QString risk = riskOf(position, move); !risk.isEmpty())
        return risk;
    Field after = position.field;
    Move judged = move;
    if (move.kind == Move::Kind::Pass || move.kind == Move::Kind::Resign || judge(position.rules, after, judged))
        return {};
    // No die that is left can take a piece.
    SameFaceDice dice(1);
    play(position.rules, after, judged, dice);
    const Outcome outcome = outcomeOf(position.rules, after);
    if (outcome != Outcome::Open && outcome != Outcome::SiegeLifted &&
        winnersOf(outcome) != QList{position.field.mover()})
        return fill(Text::tr("This move ends the game. %1"), describe(endingOf(position.rules, after)).text);
    if (const Act act = move.acts.value(0); act.kind == Act::Kind::Detonate)
        return fill(Text::tr("The module on %1 is destroyed too (T6)."), act.module);
    return {};
}

} // namespace flagplot::sd
