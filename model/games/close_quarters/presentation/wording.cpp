#include "model/games/close_quarters/presentation/wording.h"

#include "model/core/text.h"
#include "model/game/wording.h"
#include "model/games/close_quarters/rules/fault.h"

namespace flagplot::cq {
namespace {

using enum Wording::Style;
using Mark = Wording::Mark;

// clang-format off
constexpr auto wordings = std::to_array<Wording>({
    {"sheet", Item, QT_TRANSLATE_NOOP("Report", "{player} ordered:")},
    {"no-sheet", Item, QT_TRANSLATE_NOOP("Report", "{player} gave no orders to build, shoot or jump.")},
    {"order", Detail, "{order}"},
    {"order-void", AlertDetail, QT_TRANSLATE_NOOP("Report", "{order} Void: {reason}.")},
    {"order-failed", AlertDetail, QT_TRANSLATE_NOOP("Report", "{order} Not carried out: {reason}.")},
    {"shifted", Item, QT_TRANSLATE_NOOP("Report", "{player} shifts the terrain on {hex} to {to}."), Mark::Jump},
    {"shift-held", Item, QT_TRANSLATE_NOOP("Report", "{player} tries to shift the terrain on {hex} to {to}, but it stays: two shifts work against each other.")},
    {"mine-laid", Item, QT_TRANSLATE_NOOP("Report", "{player} lays a mine on {hex}.")},
    {"deployed", Item, QT_TRANSLATE_NOOP("Report", "{who} deploys on {hex}.")},
    {"placed", Alert, QT_TRANSLATE_NOOP("Report", "{who} had no legal deployment, and takes {hex}, the first free hex of its territory.")},
    {"paid", Item, QT_TRANSLATE_N_NOOP("Report", "{player} pays %n credit(s) towards the {class} on {hex}: {paid} of {price} paid.")},
    {"equipped", Item, QT_TRANSLATE_N_NOOP("Report", "{who} buys {upgrade} for %n credit(s).")},
    {"discarded", Detail, QT_TRANSLATE_NOOP("Report", "{unit} discards {upgrade}.")},
    {"build-waits", Item, QT_TRANSLATE_NOOP("Report", "The {class} on {hex} is paid for, but waits while {who} stands there.")},
    {"launched", Item, QT_TRANSLATE_NOOP("Report", "{who} is complete, and joins the fleet on {hex}.")},
    {"contested", Item, QT_TRANSLATE_NOOP("Report", "Several players shoot {who} on {hex}, and only one force may fire.")},
    {"strike-fails", AlertDetail, QT_TRANSLATE_NOOP("Report", "The joint strike that {player} named does not form, for want of the same order and a valid shot from {members}.")},
    {"strikes-alone", Detail, QT_TRANSLATE_N_NOOP("Report", "{player} shoots it with %n unit(s).")},
    {"strikes-jointly", Detail, QT_TRANSLATE_N_NOOP("Report", "{members} strike jointly with %n unit(s), and name {player} as the winner.")},
    {"waives", Detail, QT_TRANSLATE_NOOP("Report", "{player} waives the right of way.")},
    {"right-tossed", Detail, QT_TRANSLATE_NOOP("Report", "The forces of {members} are equal, and share the faces of a die in that order")},
    {"holds-right", Detail, QT_TRANSLATE_NOOP("Report", "The right of way goes to {members}.")},
    {"all-waive", Detail, QT_TRANSLATE_NOOP("Report", "All have waived, so nobody shoots {who}.")},
    {"ruthless", Item, QT_TRANSLATE_NOOP("Report", "{who} uses Ruthless Strategists: 1 damage to its own {friend}, and 1 to {whom} on {to}."), Mark::Shot},
    {"exchange", Item, QT_TRANSLATE_NOOP("Report", "{who} on {hex} shoots {whom} on {to}, at distance {distance}."), Mark::Shot},
    {"duel", Item, QT_TRANSLATE_NOOP("Report", "{who} on {hex} and {whom} on {to} shoot each other, at distance {distance}."), Mark::Shot},
    {"volley", Detail, QT_TRANSLATE_N_NOOP("Report", "{who} rolls %n die/dice at {other}{modifiers}")},
    {"out-of-range", Detail, QT_TRANSLATE_NOOP("Report", "{who} has no dice at this distance.")},
    {"cover-holds", Detail, QT_TRANSLATE_NOOP("Report", "{who} loses its only die to the terrain that covers {other}.")},
    {"reluctant", Detail, QT_TRANSLATE_NOOP("Report", "Under its no-shoot order {unit} needed 5 or more, which made no difference.")},
    {"sweep", Item, QT_TRANSLATE_N_NOOP("Report", "{who} rolls %n die/dice at the mine on {to}"), Mark::Shot},
    {"mine-removed", Item, QT_TRANSLATE_NOOP("Report", "The mine of {player} on {hex} is destroyed.")},
    {"fire-lands", Item, QT_TRANSLATE_NOOP("Report", "All of this fire lands at once.")},
    {"damaged", Detail, QT_TRANSLATE_NOOP("Report", "{who} takes {n} damage, and falls from {before} to {hp} HP.")},
    {"destroyed", AlertDetail, QT_TRANSLATE_NOOP("Report", "{who} takes {n} damage with {before} HP left, and is destroyed on {hex}."), Mark::Wreck},
    {"lost", Detail, QT_TRANSLATE_NOOP("Report", "{who} loses to {whom} on hits, {hits} against {other_hits}, and must give ground.")},
    {"lost-by-size", Detail, QT_TRANSLATE_NOOP("Report", "{who} ties {hits} to {hits} with {whom}, loses as the smaller unit, and must give ground.")},
    {"both-hold", Detail, QT_TRANSLATE_NOOP("Report", "{who} and {whom} are equal in hits and in size, so both hold.")},
    {"outlives", Detail, QT_TRANSLATE_NOOP("Report", "{who} gives no ground to {other}, which is destroyed.")},
    {"battle", Item, QT_TRANSLATE_NOOP("Report", "{who} and {whom} share {hex}, and fight at distance 0."), Mark::Shot},
    {"truce", Item, QT_TRANSLATE_NOOP("Report", "{who} and {whom} share {hex}. Both have no-shoot orders, so nobody fires.")},
    {"gives-way", Detail, QT_TRANSLATE_NOOP("Report", "{who} is the smaller, and must give ground.")},
    {"toss", Detail, QT_TRANSLATE_NOOP("Report", "Nothing tells them apart, so a die decides. On 1 to 3 {who} loses, on 4 to 6 {whom}")},
    {"lost-toss", Detail, QT_TRANSLATE_NOOP("Report", "{who} loses, and must give ground.")},
    {"retreat-owed", Item, QT_TRANSLATE_NOOP("Report", "{who} owes a retreat from last turn.")},
    {"retreat-beaten", Item, QT_TRANSLATE_NOOP("Report", "{who} was beaten and is still on {hex}, so it retreats now.")},
    {"leaves-station", Item, QT_TRANSLATE_NOOP("Report", "{who} has had its turn on the station at {hex}, and must leave.")},
    {"retreated", Detail, QT_TRANSLATE_NOOP("Report", "It falls back from {hex} to {to}."), Mark::Retreat},
    {"retreated-by-choice", Detail, QT_TRANSLATE_NOOP("Report", "It falls back from {hex} to {to}, as its player asked."), Mark::Retreat},
    {"cornered", AlertDetail, QT_TRANSLATE_NOOP("Report", "No hex behind it is free, so it stays on {hex} and loses 1 HP.")},
    {"jumped", Item, QT_TRANSLATE_NOOP("Report", "{who} jumps from {hex} to {to}."), Mark::Jump},
    {"mine-rolls", Item, QT_TRANSLATE_N_NOOP("Report", "The mine of {other_player} on {hex} rolls %n die/dice at {who}")},
    {"mine-spent", Detail, QT_TRANSLATE_NOOP("Report", "The mine is spent, and is removed.")},
    {"owes-retreat", Item, QT_TRANSLATE_NOOP("Report", "{who} lost to {other_player} and has not moved, so it must retreat next turn.")},
    {"takes-prize", Item, QT_TRANSLATE_NOOP("Report", "The damage that the joint strike dealt {who} counts for its winner, {other_player}.")},
    {"medals", Alert, QT_TRANSLATE_N_NOOP("Report", "{other_player} gains %n medal(s) for {who}, having dealt it the most damage ({damage}), and now has {total}.")},
    {"medals-forfeit", Item, QT_TRANSLATE_NOOP("Report", "{other_player} dealt {who} the most damage, but is out of the game and gains no medals.")},
    {"no-medals", Item, QT_TRANSLATE_NOOP("Report", "No enemy damaged {who} this turn, so nobody gains its medals.")},
    {"eliminated", Alert, QT_TRANSLATE_NOOP("Report", "{player} has no ships left, and is eliminated.")},
    {"disbanded", Detail, QT_TRANSLATE_NOOP("Report", "{who} leaves the board from {hex}, with {hp} HP.")},
    {"wins-by-medals", Alert, QT_TRANSLATE_N_NOOP("Report", "{player} wins, with %n medal(s).")},
    {"wins-alone", Alert, QT_TRANSLATE_NOOP("Report", "{player} wins, as the last player left.")},
    {"wins-among-fallen", Alert, QT_TRANSLATE_N_NOOP("Report", "No player is left. {player} wins, with %n medal(s).")},
    {"wins-at-last-turn", Alert, QT_TRANSLATE_N_NOOP("Report", "This was the last turn. {player} wins, with %n medal(s).")},
    {"edit-fleet", Item, QT_TRANSLATE_NOOP("Report", "The GM has replaced the fleet list of {player}, after every fleet was in.")},
    {"edit-added", Detail, QT_TRANSLATE_NOOP("Report", "{who} is added on {hex}, with {hp} HP.")},
    {"edit-removed", Detail, QT_TRANSLATE_NOOP("Report", "{who} is removed from {hex}.")},
    {"edit-moved", Detail, QT_TRANSLATE_NOOP("Report", "{who} is moved from {hex} to {to}.")},
    {"edit-hp", Detail, QT_TRANSLATE_NOOP("Report", "{who} goes from {before} to {hp} HP.")},
    {"edit-renamed", Detail, QT_TRANSLATE_NOOP("Report", "{who} is now {whom}.")},
    {"edit-refitted", Detail, QT_TRANSLATE_NOOP("Report", "{who} is now of the class {class}, with this upgrade: {upgrade}.")},
    {"edit-owes", Detail, QT_TRANSLATE_NOOP("Report", "{who} now owes a retreat to {other_player}.")},
    {"edit-excused", Detail, QT_TRANSLATE_NOOP("Report", "{who} no longer owes a retreat.")},
    {"edit-mine-added", Detail, QT_TRANSLATE_NOOP("Report", "A mine of {player} is laid on {hex}.")},
    {"edit-mine-removed", Detail, QT_TRANSLATE_NOOP("Report", "The mine of {player} on {hex} is removed.")},
    {"edit-build-added", Detail, QT_TRANSLATE_NOOP("Report", "The build of {player} on {hex} is now: {class}, with {paid} paid.")},
    {"edit-build-removed", Detail, QT_TRANSLATE_NOOP("Report", "The {class} that {player} was building on {hex} is removed.")},
    {"edit-medals", Detail, QT_TRANSLATE_N_NOOP("Report", "{player} now has %n medal(s), where before there were {before}.")},
    {"edit-replaced", Detail, QT_TRANSLATE_NOOP("Report", "{other_player} takes the seat of {player}.")},
    {"edit-dropped", Detail, QT_TRANSLATE_NOOP("Report", "{player} leaves the game.")},
    {"edit-joined", Detail, QT_TRANSLATE_NOOP("Report", "{player} joins the game.")},
    {"edit-seat", Detail, QT_TRANSLATE_NOOP("Report", "The territory, home edge, faction or colour of {player} is changed.")},
    {"edit-objective", Detail, QT_TRANSLATE_N_NOOP("Report", "New objective, worth %n medal(s): {text}")},
    {"edit-objective-removed", Detail, QT_TRANSLATE_NOOP("Report", "Objective withdrawn: {text}")},
    {"edit-awarded", Detail, QT_TRANSLATE_NOOP("Report", "{player} achieves an objective: {text}")},
    {"edit-map", Detail, QT_TRANSLATE_NOOP("Report", "The map is changed at {hexes}.")},
    {"edit-map-size", Detail, QT_TRANSLATE_NOOP("Report", "The map now has {rows} rows and {columns} columns.")},
    {"edit-catalogue", Detail, QT_TRANSLATE_NOOP("Report", "The catalogue is changed: {entries}.")},
    {"edit-settings", Detail, QT_TRANSLATE_NOOP("Report", "The settings are now: {settings}.")},
    {"edit-reopened", Detail, QT_TRANSLATE_NOOP("Report", "The game goes on.")},
});
// clang-format on

QString phaseTitle(const QString& phase) {
    const std::map<QString, QString> titles{{"orders", Text::tr("Orders")},
                                            {"set-up", Text::tr("Set-up")},
                                            {"construct", Text::tr("Construction")},
                                            {"fire", Text::tr("Fire at range")},
                                            {"battles", Text::tr("Battles in shared hexes")},
                                            {"jump", Text::tr("Jumps and retreats")},
                                            {"end", Text::tr("End of the turn")}};
    return titles.contains(phase) ? titles.at(phase) : phase;
}

QString modifiers(const QJsonObject& volley) {
    QStringList parts;
    if (const QString cover = volley["cover"].toString(); !cover.isEmpty()) {
        const QString terrain = cover == "debris" ? Text::tr("debris") : Text::tr("the asteroid");
        parts << (volley["ignores_cover"].toBool()
                      ? fill(Text::tr("it loses none to %1"), terrain)
                      : fill(Text::tr("%1, less 1 for %2"), volley["printed"].toInt(), terrain));
    }
    if (volley["hits_on"].toInt() > 4)
        parts << Text::tr("under a no-shoot order, so only 5 or 6 hits");
    return parts.isEmpty() ? QString() : " (" + parts.join("; ") + ')';
}

std::optional<QString> argument(const QJsonObject& arguments, QStringView key) {
    if (key == u"reason")
        return faultText(arguments["fault"].toString(), arguments["detail"].toString());
    if (key == u"modifiers")
        return modifiers(arguments);
    if (key == u"members")
        return allOf(arguments[key].toVariant().toStringList());
    return {};
}

} // namespace

ReportLine describe(const Event& event) {
    const QJsonObject& arguments = event.arguments;
    if (event.code == "phase")
        return {.level = ReportLine::Level::Heading,
                .text = phaseTitle(arguments["phase"].toString()),
                .phase = arguments["phase"].toString()};
    ReportLine line = worded(event, wordings, argument);
    if (event.code == "duel") {
        const Arrow shot = line.marks.arrows.first();
        line.marks.arrows << Arrow{shot.kind, shot.to, shot.from, arguments["other_seat"].toInt()};
    }
    if (const int hits = arguments["hits"].toInt(); line.hitsOn > 0)
        line.outcome = hits == 0 ? Text::tr("no hits") : Text::tr("%n hit(s)", nullptr, hits);
    return line;
}

} // namespace flagplot::cq
