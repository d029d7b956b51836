#include "model/campaign/reports.h"
#include "model/core/limits.h"
#include "model/core/seeded_random.h"
#include "model/core/text.h"
#include "model/game/position_json.h"
#include "model/games/card_fleets/position_json.h"
#include "model/games/card_fleets/reading/deck.h"
#include "model/games/card_fleets/referee/lone_duel.h"
#include "views/command_line/call.h"
#include "views/games/card_fleets/ui.h"

#include <QRandomGenerator>

namespace flagplot::cf {
namespace {

using cli::Call;

/// The campaign's, or else the starter set and the usual settings, for one nameless player.
Position rulesOf(Call& call) {
    if (!call.has("campaign"))
        return {.players = {Player()}};
    const auto campaign = call.take(Campaign::open(call.text("campaign")));
    return call.position<Position>(*campaign, Text::tr("%1 has no cards."));
}

/// The attacker and the defender.
QList<DuelSide> sidesOf(Call& call) {
    const Cards cards = rulesOf(call).cards;
    QList<DuelSide> sides;
    for (const QString& text : call.parser.positionalArguments())
        sides << call.take(duelSideOf(text, cards));
    return sides;
}

void showOdds(Call& call) {
    const QList<DuelSide> sides = sidesOf(call);
    const DuelOdds odds = duelOdds(sides[0].figures, sides[1].figures);
    if (call.has("json"))
        call.print(QJsonObject{{"attacker", toText(sides[0].figures)},
                               {"defender", toText(sides[1].figures)},
                               {"attacker_wins", odds.attackerWins},
                               {"defender_wins", odds.defenderWins},
                               {"called_off", odds.calledOff},
                               {"mean_strikes", odds.meanStrikes}});
    else
        call.print(oddsLines(odds, 4).join('\n'));
}

void playDuel(Call& call) {
    const QList<DuelSide> sides = sidesOf(call);
    if (call.has("dice") && call.has("seed"))
        call.misuse(Text::tr("Give either --dice or --seed."));
    const int seed = call.seed(QRandomGenerator::global()->bounded(INT_MAX));
    EnteredDice entered(call.faces());
    SeededRandom random(seed);
    const LoneDuel duel = loneDuel(sides[0], sides[1], call.has("dice") ? static_cast<Dice&>(entered) : random);
    if (duel.end == DuelEnd::AwaitsDice)
        call.refuse({error(fill(Text::tr("Too few dice were entered. The next roll is: %1."),
                                duel.lines[duel.rolls.size() - 1].text))});
    if (entered.unused() > 0)
        call.refuse({error(fill(Text::tr("%1 dice were entered, and this duel needs only %2."), call.faces().size(),
                                call.faces().size() - entered.unused()))});
    QStringList lines = textsOf(duel.lines);
    if (call.has("json"))
        call.print(
            QJsonObject{{"result", QStringList{"attacker", "defender", "called-off"}[static_cast<int>(duel.end)]},
                        {"seed", call.has("dice") ? QJsonValue() : seed},
                        {"lines", QJsonArray::fromStringList(lines)}});
    else
        call.print((call.has("dice") ? lines : lines << fill(Text::tr("Seed: %1"), seed)).join('\n'));
}

void listCards(Call& call) {
    const Cards cards = rulesOf(call).cards;
    if (call.has("json")) {
        call.print(toJson(cards));
        return;
    }
    for (const Card& card : cards)
        call.print(fill(Text::tr("%1: %2, strength %3, cost %4, speed %5; wins %6 of its duels with the set"),
                        card.name, toText(card.figures), card.strength, card.cost, card.speed,
                        percentText(duelRating(card, cards))));
}

void checkDeck(Call& call) {
    Position rules = rulesOf(call);
    int seat = 0;
    if (call.has("campaign"))
        seat = call.take(call.take(Campaign::open(call.text("campaign")))->now()->seatOf(call.required("player")));
    else if (call.has("player"))
        call.misuse(Text::tr("--player needs --campaign."));
    rules.settings.deckStrength = call.number("limit", 1, largestDeckStrength, rules.settings.deckStrength);
    const Result<Message> message = call.message(call.argument(0), 0);
    const DeckReading deck = message ? readDeck(rules, seat, message->text) : DeckReading();
    const Problems problems = message.problems() + from(cli::sourceName(call.argument(0)), deck.problems);
    if (call.has("json"))
        call.print(QJsonObject{{"legal", !hasErrors(problems)},
                               {"strength", rules.strengthOf(deck.cards)},
                               {"limit", rules.deckLimitOf(seat)},
                               {"cards", picked(cardIds(rules.cards), deck.cards)},
                               {"problems", toJson(problems)}});
    else if (message)
        call.print(deckText(deck.cards, rules.cards) +
                   fill(hasErrors(problems) ? Text::tr("\nNot legal: %1.") : Text::tr("\nLegal: %1."),
                        deckSummary(rules, seat, deck.cards)));
    if (hasErrors(problems))
        call.refuse(problems);
    call.report(problems);
}

void startPosition(Call& call) {
    const auto seats = static_cast<int>(call.parser.positionalArguments().size());
    if (!symmetricSeatCounts().contains(seats))
        call.refuse({error(Text::tr("A fair map can be generated for 2, 3, 4 or 6 players."))});
    Position position = positionOn(
        generatedLayout(seats, call.number("size", smallestMapSize, largestMapSize, closeMapSize(seats)), call.seed()));
    const QStringList ratings = call.has("ratings") ? call.text("ratings").split(',') : QStringList(seats, "0");
    for (int seat = 0; seat < seats; ++seat) {
        bool isNumber = false;
        position.players[seat].rating = ratings.value(seat).toInt(&isNumber);
        if (!isNumber || ratings.size() != seats || position.players[seat].rating < 0 ||
            position.players[seat].rating > largestRating)
            call.misuse(fill(Text::tr("--ratings takes a number from 0 to %1 for each player, such as 1500,1650."),
                             largestRating));
    }
    for (int seat = 0; seat < seats; ++seat)
        position.players[seat].handicap = suggestedHandicap(position, seat);
    call.printOpening(position, readPosition);
}

} // namespace

QList<cli::Command> commands() {
    return {
        {"cards start", "[--seed N] [--size N] [--ratings LIST] [--house-rule ID] NAME...",
         Text::tr("Print an opening position of Card Fleets on a generated map, for new."), startPosition},
        {"cards list", "[--campaign CAMPAIGN] [--json]", Text::tr("List the cards, and how each fares in duels."),
         listCards},
        {"deck check", "LIST [--limit N] [--campaign CAMPAIGN] [--player NAME] [--tab NAME] [--json]",
         Text::tr("Say whether a deck is legal."), checkDeck},
        {"odds duel", "ATTACKER DEFENDER [--campaign CAMPAIGN] [--json]",
         Text::tr("Give the exact chances of a duel. A side is a card, or health/attack/defence such as 2/1/2,amoeba."),
         showOdds},
        {"duel", "ATTACKER DEFENDER [--seed N] [--dice FACES] [--campaign CAMPAIGN] [--json]",
         Text::tr("Play a duel, strike by strike."), playDuel}};
}

} // namespace flagplot::cf
