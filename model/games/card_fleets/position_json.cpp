#include "model/game/position_json.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/game/map_json.h"
#include "model/games/card_fleets/position_json.h"

#include <set>

namespace flagplot::cf {
namespace {

class PositionReader {
public:
    explicit PositionReader(const QJsonObject& json) : root_(json, problems_) {}

    Result<Position> read() {
        root_.allowKeys({"rules", "turn", "round", "mover", "settings", "house_rules", "catalogue", "map", "players",
                         "ships", "winners"});
        std::ignore = root_["rules"].choice({gameId});
        problems_ += takeRules(position_, root_.value().toObject());
        if (root_["catalogue"].exists())
            position_.cards = readCards(root_["catalogue"]);
        position_.map = readMap(root_["map"]);
        names_ = readPlayerNames(root_["players"], 2, limits::players);
        // The rest refers to these, and would only repeat their faults.
        if (hasErrors(problems_))
            return problems_;
        cardIds_ = cardIds(position_.cards);
        position_.players = readPlayers<Player>(root_["players"], names_, position_.map,
                                                {"territory", "rating", "handicap", "deck", "points", "destroyed"},
                                                std::bind_front(&PositionReader::readPlayer, this));
        readShips();
        readTurn();
        return hasErrors(problems_) ? problems_ : Result<Position>(position_, problems_);
    }

private:
    void readPlayer(const JsonField& field, Player& player, int /*seat*/) {
        player.rating = field["rating"].integer(0, largestRating, 0);
        player.handicap = field["handicap"].integer(0, largestDeckStrength, 0);
        player.points = field["points"].integer(0, largestCount, 0);
        player.destroyed = field["destroyed"].integer(0, largestCount, 0);
        if (!player.eliminated &&
            std::ranges::none_of(player.territory, [&](Hex hex) { return position_.isPassable(hex); }))
            field["territory"].fail(fill(Text::tr("%1 needs a home hex without an asteroid (P1)"), player.name));
        for (const JsonField& card : field["deck"].items(mostDeckCards, Text::tr("cards")))
            player.deck << card.choice(cardIds_);
        std::ranges::sort(player.deck);
        cardsInDecks_ += player.deck.size();
    }

    void readShips() {
        const QList<JsonField> fields = root_["ships"].items(limits::units, Text::tr("ships"));
        if (fields.size() + cardsInDecks_ > limits::units)
            root_["ships"].fail(
                fill(Text::tr("with the cards in the decks, this is past the limit of %1 ships"), limits::units));
        for (const JsonField& field : fields)
            readShip(field);
        if (hasErrors(problems_))
            return;
        std::map<std::pair<int, int>, int> serials;
        for (Ship& ship : position_.ships) {
            if (ship.id.isEmpty())
                ship.id = ids_.give(ship.player);
            while (ship.name.isEmpty())
                if (const QString name =
                        fill("%1 %2", position_.cardOf(ship).name, ++serials[{ship.player, ship.card}]);
                    shipNames_.emplace(ship.player, name.toCaseFolded()).second)
                    ship.name = name;
        }
    }

    void readShip(const JsonField& field) {
        field.allowKeys({"id", "name", "player", "card", "hex", "hp"});
        Ship ship{.id = ids_.read(field),
                  .name = field["name"].exists() ? field["name"].name() : QString(),
                  .player = field["player"].choice(names_),
                  .card = field["card"].choice(cardIds_),
                  .hex = field["hex"].hex(position_.map)};
        if (ship.player == none || ship.card == none || !position_.map.contains(ship.hex))
            return;
        const int health = position_.cardOf(ship).figures.health;
        ship.damage = health - field["hp"].integer(1, health, health);
        if (!position_.isPassable(ship.hex))
            field["hex"].fail(fill(Text::tr("%1 is an asteroid, where no ship can be (P1)"), ship.hex));
        else if (!taken_.insert(ship.hex).second)
            field["hex"].fail(fill(Text::tr("two ships are on %1 (P3)"), ship.hex));
        if (!ship.name.isEmpty() && !shipNames_.emplace(ship.player, ship.name.toCaseFolded()).second)
            field["name"].fail(fill(Text::tr("%1 has two ships called “%2”"), names_[ship.player], ship.name));
        if (position_.players[ship.player].eliminated)
            field["player"].fail(
                fill(Text::tr("%1 is out of the game, and can have no ships (P5)"), names_[ship.player]));
        position_.ships << ship;
    }

    /// Without a `round` or a `mover`, they are what the turn would make them if nobody were out.
    void readTurn() {
        const auto seats = static_cast<int>(names_.size());
        position_.turn = root_["turn"].integer(1, largestCount, 1);
        position_.round = root_["round"].integer(1, largestCount, (position_.turn - 1) / seats + 1);
        position_.mover = root_["mover"].exists() ? root_["mover"].choice(names_) : (position_.turn - 1) % seats;
        position_.winners = readChoices(root_["winners"], names_);
        std::ranges::sort(position_.winners);
        if (hasErrors(problems_))
            return;
        if (std::ranges::adjacent_find(position_.winners) != position_.winners.end())
            root_["winners"].fail(Text::tr("a winner is named twice"));
        if (position_.winners.isEmpty() && std::ranges::count(position_.players, false, &Player::eliminated) < 2)
            root_["players"].fail(Text::tr("a game that has no winner needs two players who are not out (P5)"));
        else if (position_.winners.isEmpty() && position_.players[position_.mover].eliminated)
            root_["mover"].fail(
                fill(Text::tr("it cannot be the turn of %1, who is out (P5)"), names_[position_.mover]));
    }

    Problems problems_;
    JsonField root_;
    Position position_;
    QStringList names_;
    QStringList cardIds_;
    qsizetype cardsInDecks_ = 0;
    PieceIds ids_;
    std::set<Hex> taken_;
    std::set<std::pair<int, QString>> shipNames_;
};

} // namespace

Result<Position> readPosition(const QJsonObject& json) {
    return PositionReader(json).read();
}

Problems takeRules(Position& position, const QJsonObject& json) {
    Problems problems;
    const JsonField root(json, problems);
    position.settings = readSettings(root["settings"], settingsTable(), Settings());
    position.lastingDamage = !readChoices(root["house_rules"], {lastingDamageId}).isEmpty();
    return problems;
}

QJsonObject toJson(const Position& position) {
    const QStringList names = position.playerNames();
    const QStringList cards = cardIds(position.cards);
    const auto player = [&](const Player& it) {
        return QJsonObject{{"rating", it.rating},
                           {"handicap", it.handicap},
                           {"deck", picked(cards, it.deck)},
                           {"points", it.points},
                           {"destroyed", it.destroyed}};
    };
    const auto ship = [&](const Ship& it) {
        return QJsonObject{{"id", it.id},
                           {"name", it.name},
                           {"player", names[it.player]},
                           {"card", cards[it.card]},
                           {"hex", toText(it.hex)},
                           {"hp", position.cardOf(it).figures.health - it.damage}};
    };
    return {{"rules", gameId},
            {"turn", position.turn},
            {"round", position.round},
            {"mover", names[position.mover]},
            {"settings", toJson(position.settings, settingsTable())},
            {"house_rules", position.lastingDamage ? QJsonArray{lastingDamageId} : QJsonArray()},
            {"catalogue", toJson(position.cards)},
            {"map", toJson(position.map)},
            {"players", playersJson(position.players, player)},
            {"ships", each(position.ships, ship)},
            {"winners", picked(names, position.winners)}};
}

} // namespace flagplot::cf
