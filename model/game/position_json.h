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

} // namespace flagplot
