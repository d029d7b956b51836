#include "model/games/card_fleets/presentation/picture.h"

#include "model/core/text.h"
#include "model/games/card_fleets/rules/board.h"

namespace flagplot::cf {
namespace {

using Tone = Highlight::Tone;

Table rosterOf(const Position& position) {
    Table table{"roster",
                Text::tr("Roster"),
                {Text::tr("Ship"), Text::tr("Player"), Text::tr("Hex"), Text::tr("Health"), Text::tr("Attack"),
                 Text::tr("Defence"), Text::tr("Speed"), Text::tr("Specials")}};
    for (const Ship& ship : position.ships) {
        const Card& card = position.cardOf(ship);
        table.rows << Table::Row{{ship.name, position.players[ship.player].name, toText(ship.hex),
                                  fill("%1/%2", card.figures.health - ship.damage, card.figures.health),
                                  card.figures.attack, card.figures.defence, card.speed, specialsText(card.figures)},
                                 ship.id,
                                 ship.hex,
                                 ship.player};
    }
    return table;
}

Table decksOf(const Position& position) {
    Table table{"decks",
                Text::tr("Decks"),
                {Text::tr("Player"), Text::tr("Saved points"), Text::tr("Strength"), Text::tr("Cards left")}};
    for (const Player& player : position.players) {
        QStringList entries;
        for (int card = 0; card < position.cards.size(); ++card)
            if (const qsizetype count = player.deck.count(card); count > 0)
                entries << fill("%1 × %2", count, position.cards[card].name);
        table.rows << Table::Row{
            .cells = {player.name, player.points, position.strengthOf(player.deck), entries.join(", ")},
            .seat = static_cast<int>(table.rows.size())};
    }
    return table;
}

} // namespace

QList<Seat> seatsOf(const Position& position) {
    QList<Seat> seats;
    for (const Player& player : position.players)
        seats << Seat{.name = player.name,
                      .colour = player.colour,
                      .territory = player.territory,
                      .score = player.destroyed,
                      .strength = player.eliminated ? 0 : position.strengthOf(player.deck),
                      .scoreText = fill(Text::tr("%1 strength destroyed"), player.destroyed),
                      .out = player.eliminated,
                      .needsFleet = position.needsDeck(static_cast<int>(seats.size()))};
    for (const Ship& ship : position.ships)
        seats[ship.player].strength += position.cardOf(ship).strength;
    return seats;
}

Token tokenOf(const Position& position, const Ship& ship) {
    Token token = tokenOf(position.cardOf(ship), ship.player);
    token.id = ship.id;
    token.label = ship.name;
    token.hex = ship.hex;
    token.hp -= ship.damage;
    return token;
}

Picture pictureOf(const Position& position) {
    Picture picture{.map = position.map,
                    .seats = seatsOf(position),
                    .ghostName = Text::tr("To be played"),
                    .arrowNames = {Text::tr("Move"), Text::tr("Duel")}};
    for (const Ship& ship : position.ships)
        picture.tokens << tokenOf(position, ship);
    for (int card = 0; card < position.cards.size(); ++card)
        if (std::ranges::find(position.ships, card, &Ship::card) != position.ships.end())
            picture.tokenKinds.append({tokenOf(position.cards[card], 0).art, position.cards[card].name});
    return picture;
}

QList<Table> tablesOf(const Position& position) {
    return {rosterOf(position), decksOf(position), cardTable(position.cards, false)};
}

Table cardTable(const Cards& cards, bool effects) {
    Table table{"cards",
                Text::tr("Cards"),
                {Text::tr("Card"), Text::tr("Strength"), Text::tr("Cost"), Text::tr("Health"), Text::tr("Attack"),
                 Text::tr("Defence"), Text::tr("Speed"), Text::tr("Specials")}};
    for (const Card& card : cards)
        table.rows << Table::Row{{card.name, card.strength, card.cost, card.figures.health, card.figures.attack,
                                  card.figures.defence, card.speed,
                                  effects ? effectsText(card.figures) : specialsText(card.figures)},
                                 "card " + card.id};
    return table;
}

Overlay reachOverlay(const Position& position, const Ship& ship) {
    const Board board(position);
    Overlay overlay{.caption = fill(Text::tr("Where %1 can move from %2, and its chance against each enemy in reach"),
                                    ship.name, ship.hex)};
    for (const Hex hex : board.reach(ship)) {
        if (const int enemy = board.shipAt(hex); enemy == none)
            overlay.highlights << Highlight{hex, Tone::Good};
        else
            overlay.highlights << Highlight{
                hex, Tone::Danger,
                percentText(rememberedOdds(position.duellistOf(ship), position.duellistOf(position.ships[enemy]))
                                .attackerWins)};
    }
    return overlay;
}

Overlay threatOverlay(const Position& position, const Ship& ship) {
    Board board(position);
    // Wherever it goes, it no longer stands in anyone's way here.
    if (const int index = position.shipWithId(ship.id); index != none)
        board.put(position.ships[index].hex, none);
    std::map<Hex, double> worst;
    for (const Ship& enemy : position.ships) {
        if (enemy.player == ship.player)
            continue;
        const double chance = rememberedOdds(position.duellistOf(enemy), position.duellistOf(ship)).attackerWins;
        for (const Hex hex : board.reach(enemy))
            if (board.shipAt(hex) == none)
                worst[hex] = std::max(worst[hex], chance);
    }
    Overlay overlay{.caption =
                        fill(Text::tr("Where enemies on the board could attack %1, and the chance of the best of them"),
                             ship.name)};
    for (const auto& [hex, chance] : worst)
        overlay.highlights << Highlight{hex, chance > 0.5 ? Tone::Danger : Tone::Caution, percentText(chance)};
    return overlay;
}

Overlay rulerOverlay(const Position& position, Hex from, Hex to) {
    Overlay overlay{.caption = fill(Text::tr("%1 to %2: distance %3."), from, to, distance(from, to)),
                    .arrows = {{Arrow::Kind::Sight, from, to}}};
    const auto attacker = std::ranges::find(position.ships, from, &Ship::hex);
    const auto defender = std::ranges::find(position.ships, to, &Ship::hex);
    if (attacker != position.ships.end() && defender != position.ships.end() && attacker->player != defender->player)
        overlay.caption =
            fill(Text::tr("%1 against %2, at distance %3: %4."), attacker->name, defender->name, distance(from, to),
                 oddsText(rememberedOdds(position.duellistOf(*attacker), position.duellistOf(*defender))));
    return overlay;
}

} // namespace flagplot::cf
