#include "model/games/card_fleets/edits.h"

#include "model/core/text.h"
#include "model/game/comparison.h"
#include "model/game/position_json.h"
#include "model/games/card_fleets/events.h"
#include "model/games/card_fleets/game.h"
#include "model/games/card_fleets/position_json.h"
#include "model/games/card_fleets/referee/referee.h"

#include <QJsonArray>

namespace flagplot::cf {
namespace {

class Comparison : public BasicComparison<Code, Position, EventWriter> {
public:
    using BasicComparison::BasicComparison;

    Events events() {
        compareRules();
        compareMaps();
        for (int seat = 0; seat < after_.players.size(); ++seat)
            comparePlayer(seat);
        compareShips();
        if (before_.mover != after_.mover || before_.round != after_.round)
            now(Code::EditMover).player(after_.mover).with("round", after_.round);
        compareWinners();
        if (before_.winners.isEmpty() && !after_.winners.isEmpty())
            now(Code::WinsAlone).player(after_.winners.first());
        return events_;
    }

private:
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
        compareSettings(settingsTable(), [](const Position& it) {
            return it.lastingDamage ? QJsonArray{lastingDamageId} : QJsonArray();
        });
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
        const Player& old = before_.players.value(seat);
        compareSeat(seat);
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
                then(Code::EditRemoved).unit(old).removes();
                continue;
            }
            const Ship& ship = kept.mapped();
            const Card& card = after_.cardOf(ship);
            const int hp = card.figures.health - ship.damage;
            if (std::tie(old.name, old.player, old.hex, old.damage, before_.cardOf(old).id) !=
                std::tie(ship.name, ship.player, ship.hex, ship.damage, card.id))
                now(Code::EditShip)
                    .unit(old)
                    .other(ship)
                    .with("card", card.name)
                    .with("hp", hp)
                    .does({Change::Kind::Add, {}, ship.id, ship.player, ship.hex, {}, hp});
        }
        for (const auto& [id, ship] : added)
            now(Code::EditAdded).unit(ship).adds(after_.cardOf(ship).figures.health - ship.damage);
    }
};

} // namespace

Result<Edit> editBetween(const Position& before, const Position& after) {
    Position settled = after;
    settled.ships.removeIf([&](const Ship& ship) {
        return after.players.value(ship.player).eliminated && !before.players.value(ship.player).eliminated;
    });
    settleWhoPlays(settled);
    return checkedEdit<Comparison>(before, settled, readPosition);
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
