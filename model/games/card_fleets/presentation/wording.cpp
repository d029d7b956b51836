#include "model/games/card_fleets/presentation/wording.h"

#include "model/core/text.h"
#include "model/game/wording.h"
#include "model/games/card_fleets/position.h"

namespace flagplot::cf {
namespace {

using enum Wording::Style;
using Mark = Wording::Mark;

// clang-format off
constexpr auto wordings = std::to_array<Wording>({
    {"produced", Item, QT_TRANSLATE_N_NOOP("Report", "{player} gains %n production point(s), and has {points} to spend.")},
    {"played", Item, QT_TRANSLATE_N_NOOP("Report", "{player} plays {unit} on {hex} for %n point(s), which leaves {points}.")},
    {"moved", Item, QT_TRANSLATE_NOOP("Report", "{who} moves from {hex} to {to}."), Mark::Jump},
    {"target-gone", Item, QT_TRANSLATE_NOOP("Report", "{who} stays on {hex}: its target on {to} is already destroyed.")},
    {"blocked", Alert, QT_TRANSLATE_NOOP("Report", "{who} stays on {hex}: after the earlier duels, its way to {to} is not clear.")},
    {"attacks", Item, QT_TRANSLATE_NOOP("Report", "{who} attacks from {hex}. {whom} defends {to}. The attacker's chance is {chance}."), Mark::Shot},
    {"still-damaged", Detail, QT_TRANSLATE_NOOP("Report", "{who} begins with {hp} of {health} health.")},
    {"strike", Item, QT_TRANSLATE_NOOP("Report", "{unit} strikes, attack {attack} against defence {defence}")},
    {"regeneration", Detail, QT_TRANSLATE_NOOP("Report", "{unit} rolls to regenerate")},
    {"destroyed", Alert, QT_TRANSLATE_NOOP("Report", "{who} is destroyed. {other_player} scores its strength of {strength}, and now has {total}."), Mark::Wreck},
    {"takes-hex", Detail, QT_TRANSLATE_NOOP("Report", "{who} takes {to}.")},
    {"cannot-hit", Item, QT_TRANSLATE_NOOP("Report", "Neither ship can ever hit the other, so the duel is called off. {who} returns to {hex}.")},
    {"called-off", Item, QT_TRANSLATE_NOOP("Report", "After 1,000 rounds the duel is called off. {who} returns to {hex}.")},
    {"repaired", Item, QT_TRANSLATE_NOOP("Report", "{who} is back to its full health of {health}.")},
    {"stays-damaged", Item, QT_TRANSLATE_NOOP("Report", "{who} stays at {hp} of {health} health.")},
    {"eliminated", Alert, QT_TRANSLATE_NOOP("Report", "{player} ends the turn with no ship on the board, and is out.")},
    {"next", Item, QT_TRANSLATE_N_NOOP("Report", "{player} moves next, with %n production point(s) to spend.")},
    {"wins-alone", Alert, QT_TRANSLATE_NOOP("Report", "{player} wins, as the last player left.")},
    {"wins-on-strength", Alert, QT_TRANSLATE_NOOP("Report", "That was the last round. {player} wins, having destroyed the most strength: {total}.")},
    {"shares-win", Alert, QT_TRANSLATE_NOOP("Report", "That was the last round. {player} shares the win, having destroyed as much strength as anyone: {total}.")},
    {"edit-added", Detail, QT_TRANSLATE_NOOP("Report", "{who} is added on {hex}.")},
    {"edit-removed", Detail, QT_TRANSLATE_NOOP("Report", "{who} is removed from {hex}.")},
    {"edit-ship", Detail, QT_TRANSLATE_NOOP("Report", "{who} on {hex} is now {whom} on {to}, a {card} with {hp} health.")},
    {"edit-replaced", Detail, QT_TRANSLATE_NOOP("Report", "{other_player} takes the seat of {player}.")},
    {"edit-dropped", Detail, QT_TRANSLATE_NOOP("Report", "{player} leaves the game.")},
    {"edit-joined", Detail, QT_TRANSLATE_NOOP("Report", "{player} joins the game.")},
    {"edit-handicap", Detail, QT_TRANSLATE_NOOP("Report", "{player} has a rating of {rating}, and a deck of strength {limit} at most.")},
    {"edit-points", Detail, QT_TRANSLATE_NOOP("Report", "The saved production points of {player} go from {before} to {points}.")},
    {"edit-score", Detail, QT_TRANSLATE_NOOP("Report", "The strength that {player} has destroyed goes from {before} to {total}.")},
    {"edit-deck-list", Item, QT_TRANSLATE_NOOP("Report", "The GM has replaced the deck of {player}, after every deck was in.")},
    {"edit-deck", Detail, QT_TRANSLATE_N_NOOP("Report", "The deck of {player} is changed, and now has %n card(s).")},
    {"edit-seat", Detail, QT_TRANSLATE_NOOP("Report", "The territory or colour of {player} is changed.")},
    {"edit-mover", Detail, QT_TRANSLATE_NOOP("Report", "It is now the turn of {player}, in round {round}.")},
    {"edit-map", Detail, QT_TRANSLATE_NOOP("Report", "The map is changed at {hexes}.")},
    {"edit-map-size", Detail, QT_TRANSLATE_NOOP("Report", "The map now has {rows} rows and {columns} columns.")},
    {"edit-card", Detail, QT_TRANSLATE_NOOP("Report", "The card {card} has strength {strength}, health {health}, attack {attack}, defence {defence}, speed {speed} and cost {cost}. Specials: {specials}.")},
    {"edit-card-renamed", Detail, QT_TRANSLATE_NOOP("Report", "The card {before} is now called {card}.")},
    {"edit-card-removed", Detail, QT_TRANSLATE_NOOP("Report", "The card {card} is taken out of the set.")},
    {"edit-settings", Detail, QT_TRANSLATE_NOOP("Report", "The settings are now: {settings}.")},
    {"edit-reopened", Detail, QT_TRANSLATE_NOOP("Report", "The game goes on.")},
});
// clang-format on

std::optional<QString> ownArgument(const QJsonObject& arguments, QStringView key) {
    return key == u"chance" ? std::optional(percentText(arguments["per_million"].toInt() / 1e6)) : std::nullopt;
}

QString phaseTitle(const QJsonObject& arguments) {
    const QString kind = arguments["phase"].toString().section(' ', 0, 0);
    if (kind == "production")
        return fill(Text::tr("Round %1: the turn of %2"), arguments["round"].toInt(), arguments["player"].toString());
    if (kind == "moves")
        return Text::tr("Moves");
    return kind == "duel" ? Text::tr("Duel") : Text::tr("End of the turn");
}

QString outcomeOf(const Event& event) {
    const auto number = [&](const char* key) { return event.arguments[QLatin1String(key)].toInt(); };
    const int change = number("change");
    if (event.code == "regeneration")
        return change < 0 ? fill(Text::tr("health back to %1 of %2"), number("hp"), number("health"))
                          : Text::tr("no change");
    const QString pattern = change > 0   ? Text::tr("%1 against %2, a hit: the target has %3 of %4 health")
                            : change < 0 ? Text::tr("%1 against %2, resisted: the target is back to %3 of %4 health")
                                         : QString();
    if (pattern.isEmpty())
        return fill(Text::tr("%1 against %2, resisted"), number("attack_total"), number("defence_total"));
    return fill(pattern, number("attack_total"), number("defence_total"), number("hp"), number("health"));
}

} // namespace

ReportLine describe(const Event& event) {
    if (event.code == "phase")
        return {.level = ReportLine::Level::Heading,
                .text = phaseTitle(event.arguments),
                .phase = event.arguments["phase"].toString()};
    ReportLine line = worded(event, wordings, ownArgument);
    if (!event.faces.isEmpty() && !event.faces.contains(unknownFace))
        line.outcome = outcomeOf(event);
    // A walkthrough keeps both ships in view, and lights the one that is hit.
    if (event.code == "strike" && line.marks.highlights.size() == 2) {
        const QJsonObject& arguments = event.arguments;
        line.marks.highlights.last().tone =
            arguments["change"].toInt() > 0 ? Highlight::Tone::Danger : Highlight::Tone::Good;
        line.marks.highlights.last().label = fill("%1/%2", arguments["hp"].toInt(), arguments["health"].toInt());
    }
    return line;
}

QList<Ruling> houseRules() {
    return {{lastingDamageId, Text::tr("Ships keep their damage from turn to turn.")}};
}

QList<Ruling> rulings() {
    return QList<Ruling>{
               {"D1", Text::tr("A card has health (the heart), defence (the shield), attack (the orange ball), "
                               "strength (on top), a speed, a cost and perhaps specials (the gold star).")},
               {"D2", Text::tr("In a strike each side rolls a die, the striker first. It hits, for 1 damage, only if "
                               "die + attack is greater than die + defence.")},
               {"D3", Text::tr("The attacker strikes first, and the two alternate until one has as much damage as "
                               "health. If neither can ever hit, or after 1,000 rounds, the duel is called off.")},
               {"D4", Text::tr("Double damage deals 2 a hit. An improved shield defends with the higher of two dice. "
                               "Regeneration removes 1 damage on a 5 or 6 before each of its own strikes. An amoeba "
                               "removes 1 damage with each strike that it resists.")},
               {"D5",
                Text::tr(
                    "Several ships attack one defender in the order written, and it keeps its damage between them.")},
               {"D6", Text::tr("All damage clears at the end of each player's turn.")},
               {"D7", Text::tr("The strengths in a deck add up to no more than the limit. The GM may allow a weaker "
                               "player more.")},
               {"P1", Text::tr("Each player has a home territory. No ship enters an asteroid.")},
               {"P2", Text::tr("Players take turns. A turn brings production points, which can be saved, and which pay "
                               "to play cards from the deck onto free home hexes.")},
               {"P3",
                Text::tr("Then each ship, new or old, moves up to its speed: through friends but not enemies, and "
                         "never ending on a friend. It finishes its move and duel before the next one moves.")},
               {"P4",
                Text::tr(
                    "A ship attacks by ending its move on an enemy, and takes the hex if it wins. It stays where it "
                    "began if the duel is called off, its target is already destroyed, or its way is not clear.")},
               {"P5", Text::tr("A player who ends their own turn with no ship on the board is out. The last one left "
                               "wins; after the last round, whoever has destroyed most strength.")}} +
           houseRules();
}

} // namespace flagplot::cf
