#include "model/games/card_fleets/edits.h"

#include "model/core/text.h"
#include "model/game/position_json.h"
#include "model/games/card_fleets/events.h"
#include "model/games/card_fleets/game.h"
#include "model/games/card_fleets/position_json.h"
#include "model/games/card_fleets/referee/referee.h"

#include <QJsonArray>

namespace flagplot::cf {
namespace {

/// Tells what differs between two positions.
class Changes {
public:
    Changes(const Position& before, const Position& after) : before_(before), after_(after) {}

    Events events() {
        compareRules();
        if (after_.map.rows() != before_.map.rows() || after_.map.columns() != before_.map.columns())
            now(Code::EditMapSize).with("rows", after_.map.rows()).with("columns", after_.map.columns());
        if (const QList<Hex> hexes = changedHexes(before_.map, after_.map); !hexes.isEmpty())
            now(Code::EditMap).with("hexes", excerpt(toRectangles(hexes).join(", ")));
        for (int seat = 0; seat < after_.players.size(); ++seat)
            comparePlayer(seat);
        compareShips();
        if (before_.mover != after_.mover || before_.round != after_.round)
            now(Code::EditMover).player(after_.mover).with("round", after_.round);
        if (!before_.winners.isEmpty() && after_.winners.isEmpty())
            now(Code::EditReopened);
        if (before_.winners.isEmpty() && !after_.winners.isEmpty())
            now(Code::WinsAlone).player(after_.winners.first());
        return events_;
    }

private:
    EventWriter then(Code code) { return {&events_, before_, code}; }
    EventWriter now(Code code) { return {&events_, after_, code}; }

    void tellCard(const Card& card, const Card& old) {
        if (!old.name.isEmpty() && old.name != card.name)
            now(Code::EditCardRenamed).with("before", old.name).with("card", card.name);
        const QJsonObject facts = toJson(Cards{card})["cards"].toArray().first().toObject();
        now(Code::EditCard)
            .with("card", card.name)
            .with("strength", card.strength)
            .with("health", card.figures.health)
            .with("attack", card.figures.attack)
            .with("defence", card.figures.defence)
            .with("speed", card.speed)
            .with("cost", card.cost)
            .with("specials", facts["specials"].toVariant().toStringList().join(", "));
    }

    void compareRules() {
        for (const Card& card : before_.cards)
            if (!cardIds(after_.cards).contains(card.id))
                now(Code::EditCardRemoved).with("card", card.name);
        for (const Card& card : after_.cards)
            if (!before_.cards.contains(card))
                tellCard(card, before_.cards.value(cardIds(before_.cards).indexOf(card.id)));
        if (before_.settings == after_.settings && before_.lastingDamage == after_.lastingDamage)
            return;
        QStringList settings = settingsInWords(after_.settings, settingsTable());
        if (after_.lastingDamage)
            settings << lastingDamageId;
        now(Code::EditSettings).with("settings", settings.join(", "));
    }

    /// A card's place in the set may have changed, so it goes by its id.
    static QStringList deckOf(const Position& position, int seat) {
        QStringList ids;
        for (const int card : position.players[seat].deck)
            ids << position.cards[card].id;
        ids.sort();
        return ids;
    }

    void comparePlayer(int seat) {
        const Player& present = after_.players[seat];
        const Player& old = before_.players.value(seat, {.name = present.name, .eliminated = true});
        if (old.name != present.name)
            then(Code::EditReplaced).player(seat).with("other_player", present.name);
        if (old.eliminated != present.eliminated)
            now(present.eliminated ? Code::EditDropped : Code::EditJoined).player(seat);
        if (old.rating != present.rating || old.handicap != present.handicap)
            now(Code::EditHandicap).player(seat).with("rating", present.rating).with("limit", after_.deckLimitOf(seat));
        if (old.points != present.points)
            now(Code::EditPoints).player(seat).with("before", old.points).with("points", present.points);
        if (old.destroyed != present.destroyed)
            now(Code::EditScore).player(seat).with("before", old.destroyed).with("total", present.destroyed);
        if (seat < before_.players.size() && deckOf(before_, seat) != deckOf(after_, seat))
            now(Code::EditDeck)
                .player(seat)
                .with("n", present.deck.size())
                .onlyFor(after_.awaitsDecks() ? seat : everyone);
        if (old.territory != present.territory || old.colour != present.colour)
            now(Code::EditSeat).player(seat);
    }

    void compareShips() {
        std::map<QString, Ship> added;
        for (const Ship& ship : after_.ships)
            added[ship.id] = ship;
        for (const Ship& old : before_.ships) {
            const auto kept = added.extract(old.id);
            if (kept.empty()) {
                then(Code::EditRemoved).unit(old);
                continue;
            }
            const Ship& ship = kept.mapped();
            const Card& card = after_.cardOf(ship);
            if (std::tie(old.name, old.player, old.hex, old.damage, before_.cardOf(old).id) !=
                std::tie(ship.name, ship.player, ship.hex, ship.damage, card.id))
                now(Code::EditShip)
                    .unit(old)
                    .other(ship)
                    .with("card", card.name)
                    .with("hp", card.figures.health - ship.damage);
        }
        for (const auto& entry : added)
            now(Code::EditAdded).unit(entry.second);
    }

    const Position& before_;
    const Position& after_;
    Events events_;
};

} // namespace

Result<Edit> editBetween(const Position& before, const Position& after) {
    Position settled = after;
    settled.ships.removeIf([&](const Ship& ship) {
        return after.players.value(ship.player).eliminated && !before.players.value(ship.player).eliminated;
    });
    settleWhoPlays(settled);
    const Result<Position> sound = readPosition(toJson(settled));
    if (!sound)
        return inPlainWords(sound.problems(), toJson(settled));
    if (*sound == before)
        return error(Text::tr("Nothing has been changed."));
    return Edit{.after = stateOf(*sound), .events = Changes(before, *sound).events()};
}

Result<Position> withCards(const Position& position, const Cards& cards) {
    Problems problems;
    Position changed = position;
    changed.cards = readCards(JsonField(toJson(cards), problems));
    if (hasErrors(problems))
        return inPlainWords(problems);
    const QStringList ids = cardIds(cards);
    const auto follow = [&](int& card) {
        const Card& old = position.cards[card];
        card = static_cast<int>(ids.indexOf(old.id));
        if (const Problem lost =
                error(fill(Text::tr("%1 is in a deck or on the board, so it cannot be removed."), old.name));
            card == none && !problems.contains(lost))
            problems << lost;
    };
    for (Player& player : changed.players) {
        std::ranges::for_each(player.deck, follow);
        std::ranges::sort(player.deck);
    }
    for (Ship& ship : changed.ships) {
        follow(ship.card);
        ship.damage = std::min(ship.damage, cards.value(ship.card).figures.health - 1);
    }
    return hasErrors(problems) ? problems : Result<Position>(changed);
}

Position mapOnly(const Position& position) {
    MapLayout layout = layoutOf(position);
    for (int seat = 0; seat < layout.players.size(); ++seat)
        layout.players[seat].name = newHomeland(seat).name;
    Position map;
    copyLayout(layout, map);
    return map;
}

} // namespace flagplot::cf
