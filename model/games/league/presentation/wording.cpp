#include "model/games/league/presentation/wording.h"

#include "model/core/text.h"
#include "model/game/wording.h"
#include "model/games/league/rules/fault.h"

namespace flagplot::league {
namespace {

using enum Wording::Style;
using Mark = Wording::Mark;

// clang-format off
constexpr auto wordings = std::to_array<Wording>({
    {"phase-jumps", Item, QT_TRANSLATE_NOOP("Report", "Jumps and purchases")},
    {"phase-contest", Item, QT_TRANSLATE_NOOP("Report", "The contest for {planet} ({hex})")},
    {"phase-lone-contest", Item, QT_TRANSLATE_NOOP("Report", "The contest for {planet}")},
    {"phase-escapes", Item, QT_TRANSLATE_NOOP("Report", "Escapes")},
    {"phase-end", Item, QT_TRANSLATE_NOOP("Report", "End of the turn")},
    {"void", Alert, QT_TRANSLATE_NOOP("Report", "{team} ordered “{order}” Void: {fault}.")},
    {"split", Item, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) splits from {other} with %n mech(s).")},
    {"merged", Item, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) merges into {other} with %n mech(s).")},
    {"jumps", Item, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) jumps from {planet} to {target} with %n mech(s)."), Mark::Jump},
    {"lands", Item, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) lands on {planet} with %n mech(s).")},
    {"attacks", Item, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) jumps from {planet} to attack {target} with %n mech(s), at a cost of {cost}."), Mark::Shot},
    {"attacks-free", Item, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) is already at {planet}, and attacks it with %n mech(s) at no cost.")},
    {"bought", Item, QT_TRANSLATE_N_NOOP("Report", "{team} buys %n mech(s) for {force} on {planet}, at a cost of {cost}.")},
    {"attack-void", Alert, QT_TRANSLATE_NOOP("Report", "The attack of {force} ({team}) on {planet} is void: it is on one side with {other} this turn. It goes back to {target}, and {cost} is refunded."), Mark::Retreat},
    {"held-by", Item, QT_TRANSLATE_N_NOOP("Report", "{team} holds it with %n mech(s).")},
    {"guest", Detail, QT_TRANSLATE_N_NOOP("Report", "{team} has %n mech(s) on the planet.")},
    {"claim", Item, QT_TRANSLATE_N_NOOP("Report", "{team} comes to attack with %n mech(s).")},
    {"claim-waited", Item, QT_TRANSLATE_N_NOOP("Report", "{team} has waited in orbit, and comes to attack with %n mech(s).")},
    {"disagreed", Alert, QT_TRANSLATE_NOOP("Report", "{team} named a joint strike of {teams} with {other} as the winner, but {others} did not name the same. It attacks alone.")},
    {"absent", Alert, QT_TRANSLATE_NOOP("Report", "{team} named a joint strike of {teams}, but {others} did not come to attack. It attacks alone.")},
    {"guest-disagreed", Alert, QT_TRANSLATE_NOOP("Report", "{team} named a joint strike of {teams} with {other} as the winner, but {others} did not join the same. It does not attack.")},
    {"guest-barred", Alert, QT_TRANSLATE_NOOP("Report", "{team} cannot join a strike on {planet}: it is on one side with {other} this turn.")},
    {"strike", Item, QT_TRANSLATE_N_NOOP("Report", "{teams} form a joint strike of %n mech(s), with {team} as the winner.")},
    {"waives", Item, QT_TRANSLATE_NOOP("Report", "{team} waives the right of way.")},
    {"tie", Item, QT_TRANSLATE_NOOP("Report", "A die decides between {teams}, who share its faces in that order")},
    {"no-attack", Item, QT_TRANSLATE_NOOP("Report", "Every attacker has waived, so there is no attack.")},
    {"way-unopposed", Item, QT_TRANSLATE_NOOP("Report", "The right of way goes to {teams}, unopposed.")},
    {"way-largest", Item, QT_TRANSLATE_N_NOOP("Report", "The right of way goes to {teams}, the largest force at %n mech(s).")},
    {"way-waited", Item, QT_TRANSLATE_NOOP("Report", "The right of way goes to {teams}, for having waited in orbit.")},
    {"way-die", Item, QT_TRANSLATE_NOOP("Report", "The right of way goes to {teams}, by the die.")},
    {"waits", Item, QT_TRANSLATE_NOOP("Report", "{team} waits in orbit, and can attack {planet} next turn at no cost.")},
    {"no-defence", Item, QT_TRANSLATE_NOOP("Report", "{team} finds no defence to join, and waits in orbit.")},
    {"offers-defence", Item, QT_TRANSLATE_NOOP("Report", "{team} offers to co-defend.")},
    {"jumps-on", Item, QT_TRANSLATE_NOOP("Report", "{team} will jump to another target next turn.")},
    {"bound-for", Detail, QT_TRANSLATE_NOOP("Report", "{team} is bound for {target}, unless its next sheet says otherwise.")},
    {"for-attacker", Item, QT_TRANSLATE_NOOP("Report", "{team} declares for the attacker, and joins the strike of {other}.")},
    {"for-defender", Item, QT_TRANSLATE_NOOP("Report", "{team} declares for the defender.")},
    {"neutral", Item, QT_TRANSLATE_NOOP("Report", "{team} is neutral.")},
    {"barred", Alert, QT_TRANSLATE_NOOP("Report", "{team} cannot defend: it is on one side with {teams} this turn.")},
    {"accepted", Item, QT_TRANSLATE_NOOP("Report", "{team} accepts {other} as a co-defender.")},
    {"not-accepted", Item, QT_TRANSLATE_NOOP("Report", "{team} does not accept {other} as a co-defender.")},
    {"stays", Item, QT_TRANSLATE_NOOP("Report", "{team} is permitted to stay.")},
    {"expelled", Item, QT_TRANSLATE_NOOP("Report", "{team} has no permission from {teams}, and must make an escape jump.")},
    {"undefended", Item, QT_TRANSLATE_NOOP("Report", "{planet} is undefended, and falls without dice.")},
    {"battle", Item, QT_TRANSLATE_NOOP("Report", "The battle is {attack} against {defence}: {teams} against {others}.")},
    {"rolls", Detail, QT_TRANSLATE_N_NOOP("Report", "{team} rolls %n die/dice")},
    {"entered", Detail, QT_TRANSLATE_NOOP("Report", "The GM entered its result.")},
    {"loses", Detail, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) loses %n mech(s), and has {left} left.")},
    {"destroyed", AlertDetail, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) loses %n mech(s), and is destroyed.")},
    {"holds", Item, QT_TRANSLATE_NOOP("Report", "{team} holds {planet}.")},
    {"beaten", Detail, QT_TRANSLATE_NOOP("Report", "{force} ({team}) is beaten, and must make an escape jump.")},
    {"takes", Alert, QT_TRANSLATE_NOOP("Report", "{team} takes {planet}, with plunder of {amount}: {stock} in stock and {salvage} in salvage.")},
    {"shares", Detail, QT_TRANSLATE_NOOP("Report", "{team} gives {amount} to {other}.")},
    {"keeps", Detail, QT_TRANSLATE_NOOP("Report", "{team} keeps {amount}.")},
    {"escapes", Item, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) escapes from {planet} to {target} with %n mech(s)."), Mark::Retreat},
    {"stranded", Item, QT_TRANSLATE_NOOP("Report", "{force} ({team}) has no planet to escape to, and goes into the orbit of {planet}.")},
    {"offers", Item, QT_TRANSLATE_NOOP("Report", "{team} offers {other} an alliance.")},
    {"allied", Item, QT_TRANSLATE_NOOP("Report", "{team} and {other} are now allies.")},
    {"breaks", Alert, QT_TRANSLATE_NOOP("Report", "{team} breaks its alliance with {other}.")},
    {"no-alliance", Item, QT_TRANSLATE_NOOP("Report", "{team} will have no alliance with {other}.")},
    {"income", Item, QT_TRANSLATE_N_NOOP("Report", "{team} receives {amount} from %n planet(s), and has {treasury} in its treasury.")},
    {"out", Alert, QT_TRANSLATE_NOOP("Report", "{team} has no planet and no mechs, and is out.")},
    {"last-left", Alert, QT_TRANSLATE_NOOP("Report", "The league is won by {teams}: no other team is left.")},
    {"won", Alert, QT_TRANSLATE_N_NOOP("Report", "The league is won by {teams}, with %n planet(s).")},
    {"edit-settings", Detail, QT_TRANSLATE_NOOP("Report", "The settings are now: {settings}.")},
    {"edit-map", Detail, QT_TRANSLATE_NOOP("Report", "The map is changed. It has {rows} rows and {columns} columns.")},
    {"edit-team", Detail, QT_TRANSLATE_NOOP("Report", "{team} now has {treasury} in its treasury. Allies: {teams}.")},
    {"edit-renamed", Detail, QT_TRANSLATE_NOOP("Report", "{other} is now called {team}.")},
    {"edit-planet", Detail, QT_TRANSLATE_NOOP("Report", "{planet} is now on {hex}, with income {income} and stock {stock}. Owner: {team}.")},
    {"edit-planet-gone", Detail, QT_TRANSLATE_NOOP("Report", "There is no longer a planet {planet} on {hex}.")},
    {"edit-force", Detail, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) now has %n mech(s) on {planet}.")},
    {"edit-force-orbit", Detail, QT_TRANSLATE_N_NOOP("Report", "{force} ({team}) now has %n mech(s) in orbit of {planet}.")},
    {"edit-force-gone", Detail, QT_TRANSLATE_NOOP("Report", "There is no longer a force {force} ({team}) at {planet}.")},
    {"edit-reopened", Detail, QT_TRANSLATE_NOOP("Report", "The league goes on.")},
});
// clang-format on

std::optional<QString> ownArgument(const QJsonObject& arguments, QStringView key) {
    const QStringList list = arguments[key].toVariant().toStringList();
    if (key == u"fault")
        return reasonOf(restored(list));
    return arguments[key].isArray() && !list.isEmpty() ? std::optional(allOf(list)) : std::nullopt;
}

} // namespace

ReportLine describe(const Event& event) {
    ReportLine line = worded(event, wordings, ownArgument);
    line.phase = event.arguments["phase"].toString();
    if (!line.phase.isEmpty())
        line.level = ReportLine::Level::Heading;
    if (line.hitsOn > 0)
        line.outcome = Text::tr("%n hit(s)", nullptr, event.arguments["hits"].toInt());
    return line;
}

QList<Ruling> rulings() {
    return {{"L1", Text::tr("Attackers form a joint strike, and count as one force, only if each names the same "
                            "members and the same winner. A team that is already on the planet may be a member.")},
            {"L2", Text::tr("The force with most mechs has the right of way. On a tie, one that has waited in orbit "
                            "goes first; then a die decides.")},
            {"L3", Text::tr("A force may waive, a joint strike through its winner, and the next largest has the right. "
                            "If all waive, there is no attack.")},
            {"L4", Text::tr("Every other attacker waits in orbit, and can attack next turn at no cost; or co-defends, "
                            "if the owner accepts; or jumps to another target next turn, and may not then "
                            "attack this planet.")},
            {"L5", Text::tr("Each other team on the planet declares for the attacker, for the defender if the owner "
                            "accepts, or neutral. The owner always defends.")},
            {"L6", Text::tr("A neutral stays only if the attacker and the owner both permit it. Otherwise it escapes "
                            "to the nearest own or allied planet, or into orbit.")},
            {"L7", Text::tr("Members of a joint strike or defence cannot change sides or attack each other until the "
                            "next turn. Such an attack is void, and refunded.")},
            {"L8", Text::tr("A strike's named winner takes the planet and the plunder, and shares the plunder among "
                            "the members as it likes.")},
            {"G1", Text::tr("Each turn a planet's income joins its stock, and half the stock goes to its owner. An "
                            "alliance needs both teams, and starts or ends when the turn does.")},
            {"G2", Text::tr("A force jumps within range: free to an own or allied planet, and to attack at a cost per "
                            "mech and hex. Mechs are bought on a team's own planets.")},
            {"G3", Text::tr("The GM enters a battle's result, or each mech rolls a die: 4 or more destroys a mech, "
                            "more hits win, and the defender holds a tie. Plunder is stock plus salvage.")},
            {"G4", Text::tr("A team with no planet and no mechs is out. The last team left wins, or the first to hold "
                            "the set number of planets.")}};
}

} // namespace flagplot::league
