#pragma once

#include "model/core/json_field.h"
#include "model/game/picture.h"

#include <QJsonArray>
#include <QSet>

#include <bitset>

/// What the positions of all games have in common as JSON.
namespace flagplot {

/// The list of players, whose names must differ.
QStringList readPlayerNames(const JsonField& players, int least, int most);
QString readColour(const JsonField& field, int seat);
/// The index among the choices of each text in a list, and the way back.
QList<int> readChoices(const JsonField& list, const QStringList& among);
QJsonArray picked(const QStringList& names, const QList<int>& indices);
template <size_t Count>
QJsonArray picked(const QStringList& names, const std::bitset<Count>& set) {
    QJsonArray array;
    for (int index = 0; index < names.size(); ++index)
        if (set[index])
            array << names[index];
    return array;
}

/// The faults of an edited position, each by the name or hex of its piece in place of a path into the JSON.
Problems inPlainWords(Problems problems, const QJsonObject& position = {});

/// Permanent ids, which label the dice.
class PieceIds {
public:
    /// The piece's `id`, which no other may have; empty if it has none.
    QString read(const JsonField& piece);
    /// One that has not been read or given: "2.7" is a piece of the second seat.
    QString give(int seat, const QString& prefix = {});

private:
    QSet<QString> taken_;
    QHash<QString, int> serials_;
};

/// Leaves out the keys that hold an empty text or list.
QJsonObject compact(std::initializer_list<std::pair<const char*, QJsonValue>> entries);

template <class Entries, class Write>
QJsonArray each(const Entries& entries, Write write) {
    QJsonArray array;
    for (const auto& entry : entries)
        array << write(entry);
    return array;
}

/// Each game's players have a `name` and a `colour`, and may have a `territory` and be `eliminated`. `readOwn(field,
/// player, seat)` takes the game's own `keys`.
template <class Player, class ReadOwn>
QList<Player> readPlayers(const JsonField& list, const QStringList& names, const HexMap& map, const QStringList& keys,
                          ReadOwn readOwn) {
    QList<Player> players;
    for (const JsonField& field : names.isEmpty() ? QList<JsonField>() : list.items()) {
        const auto seat = static_cast<int>(players.size());
        field.allowKeys(QStringList{"name", "colour", "eliminated"} + keys);
        Player& player = players.emplace_back(Player{.name = names.value(seat),
                                                     .colour = readColour(field["colour"], seat),
                                                     .eliminated = field["eliminated"].flag()});
        if constexpr (requires { player.territory; }) {
            player.territory = field["territory"].area(map);
            player.territory.removeIf([&](Hex hex) { return !map.contains(hex); });
        }
        readOwn(field, player, seat);
    }
    return players;
}

template <class Player, class WriteOwn>
QJsonArray playersJson(const QList<Player>& players, WriteOwn writeOwn) {
    return each(players, [&](const Player& player) {
        QJsonObject json = writeOwn(player);
        json["name"] = player.name;
        json["colour"] = player.colour;
        if constexpr (requires { player.territory; }) {
            json["territory"] = QJsonArray::fromStringList(toRectangles(player.territory));
            json["eliminated"] = player.eliminated;
        }
        return json;
    });
}

} // namespace flagplot
