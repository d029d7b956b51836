#include "model/game/position_json.h"

#include "model/core/text.h"

#include <QRegularExpression>

namespace flagplot {

QStringList readPlayerNames(const JsonField& players, int least, int most) {
    const qsizetype count = players.value().toArray().size();
    QStringList names;
    for (const JsonField& field : players.items(most, Text::tr("players"))) {
        const QString name = field["name"].name();
        if (names.contains(name, Qt::CaseInsensitive))
            field["name"].fail(fill(Text::tr("two players are called “%1”"), name));
        names << name;
    }
    if (count < least && (players.value().isArray() || !players.exists()))
        players.fail(least == 1 ? Text::tr("expected at least one player")
                                : fill(Text::tr("expected at least %1 players"), least));
    return names;
}

QString readColour(const JsonField& field, int seat) {
    static const QRegularExpression shape("\\A#[0-9a-f]{6}\\z");
    QString colour = field.text(defaultColour(seat)).toLower();
    if (!colour.contains(shape))
        field.fail(Text::tr("expected a colour such as #56b4e9"));
    return colour;
}

QList<int> readChoices(const JsonField& list, const QStringList& among) {
    QList<int> chosen;
    for (const JsonField& field : list.items())
        chosen << field.choice(among);
    return chosen;
}

QJsonArray picked(const QStringList& names, const QList<int>& indices) {
    return each(indices, [&](int index) { return names[index]; });
}

Problems inPlainWords(Problems problems, const QJsonObject& position) {
    for (Problem& problem : problems) {
        const QString path = excerpt(problem.subject) + ": ";
        if (!problem.text.startsWith(path))
            continue;
        const QString cause = problem.text.sliced(path.size());
        const QJsonValue piece =
            position[problem.subject.section('[', 0, 0)][problem.subject.section('[', 1).section(']', 0, 0).toInt()];
        const QString name = piece["name"].toString(piece["hex"].toString());
        problem.text = name.isEmpty() ? fill(Text::tr("That cannot be: %1"), cause) : fill("%1: %2", name, cause);
    }
    return problems;
}

QString PieceIds::read(const JsonField& piece) {
    if (!piece["id"].exists())
        return {};
    QString id = piece["id"].name();
    if (taken_.contains(id))
        piece["id"].fail(fill(Text::tr("“%1” is given twice"), id));
    taken_ << id;
    return id;
}

QString PieceIds::give(int seat, const QString& prefix) {
    const QString stem = fill("%1%2.", prefix, seat + 1);
    while (true)
        if (QString id = stem + QString::number(++serials_[stem]); !taken_.contains(id))
            return id;
}

QJsonObject compact(std::initializer_list<std::pair<const char*, QJsonValue>> entries) {
    QJsonObject object;
    for (const auto& [key, value] : entries)
        if (!(value.isString() && value.toString().isEmpty()) && !(value.isArray() && value.toArray().isEmpty()))
            object.insert(QLatin1String(key), value);
    return object;
}

} // namespace flagplot
