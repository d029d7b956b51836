#include "model/games/league/orders.h"

#include "model/core/name_index.h"
#include "model/core/text.h"
#include "model/game/position_json.h"
#include "model/reading/written_name.h"

namespace flagplot::league {
namespace {

const QStringList& stanceIds() {
    static const QStringList ids{"yes", "no", "wait", "co-defend", "jump", "attacker", "defender", "neutral", "auto"};
    return ids;
}

QString stanceId(Stance stance) {
    return stanceIds()[static_cast<int>(stance)];
}

QString mechsText(int count) {
    return count == 1 ? "1 mech" : fill("%1 mechs", count);
}

/// In a list, a name that is the start of another could run on into what follows it.
QString listed(const QString& name, const QStringList& among) {
    const QString folded = foldName(name);
    const bool runsOn = std::ranges::any_of(
        among, [&](const QString& other) { return other != name && foldName(other).startsWith(folded); });
    return runsOn ? inQuotes(name) : written(name);
}

QString portionsText(const Order& order, const Position& position) {
    QStringList parts;
    for (const Portion& portion : order.portions) {
        if (order.kind == Kind::Share) {
            parts << fill("%1 = %2%3", listed(position.players[portion.whose].name, position.teamNames()),
                          portion.amount, portion.percent ? "%" : "");
        } else {
            const Force& force = position.forces[portion.whose];
            parts << fill("%1 / %2 = %3", listed(position.players[force.team].name, position.teamNames()),
                          listed(force.name, position.forceNames(force.team)), portion.amount);
        }
    }
    return parts.join(", ");
}

/// The stances that make sense for a kind of order.
QList<Stance> stancesOf(Kind kind) {
    using enum Stance;
    if (kind == Kind::Fallback)
        return {Wait, CoDefend, JumpOn};
    return kind == Kind::Declare ? QList{Attacker, Defender, Neutral} : QList{Yes, No};
}

Order readOrder(const JsonField& field, const QStringList& teams, const QStringList& planets) {
    const auto among = [&](const char* key, const QStringList& names, bool needed) {
        return needed || field[key].exists() ? field[key].choice(names) : none;
    };
    const auto name = [&](const char* key, bool needed) {
        return needed || field[key].exists() ? field[key].name() : QString();
    };
    Order order{.kind = static_cast<Kind>(std::max(0, field["kind"].choice(kindIds().first(kindIds().size() - 1))))};
    const auto is = [&](const QList<Kind>& kinds) { return kinds.contains(order.kind); };
    order.force = name("force", order.isMove() || is({Kind::Split, Kind::Merge}));
    order.planet = among("planet", planets, is({Kind::Jump, Kind::Attack, Kind::Buy, Kind::Strike}));
    order.count = field["mechs"].integer(is({Kind::Buy, Kind::Split}) ? 1 : 0, mostMechs, is({Kind::Buy, Kind::Split}));
    order.other = name("other", is({Kind::Merge}));
    order.members = setOf(readChoices(field["members"], teams));
    order.team = among("team", teams, is({Kind::Ally, Kind::Break}) || order.members.any());
    order.target = among("target", planets, false);
    const QList<Stance> stances = stancesOf(order.kind);
    QStringList ids;
    for (const Stance stance : stances)
        ids << stanceId(stance);
    order.stance = stances.value(among("stance", ids, false), stances.first());
    for (const JsonField& share : field["shares"].items())
        order.portions << Portion{share["team"].choice(teams),
                                  share["amount"].integer(0, share["percent"].flag() ? 100 : mostResources),
                                  share["percent"].flag()};
    return order;
}

} // namespace

const QStringList& kindIds() {
    static const QStringList ids{"jump",   "attack", "hold",     "buy",     "split",  "merge",  "ally",  "break",
                                 "strike", "waive",  "fallback", "declare", "accept", "permit", "share", "result"};
    return ids;
}

QString answerText(const Order& decision, const Position& position) {
    if (decision.kind == Kind::Strike) {
        QStringList members;
        for (const QString& name : position.teamNames(decision.members))
            members << listed(name, position.teamNames());
        return members.isEmpty()
                   ? "alone"
                   : fill("%1, winner %2", members.join(", "), written(position.players[decision.team].name));
    }
    const QString portions = portionsText(decision, position);
    if (decision.kind == Kind::Share)
        return portions.isEmpty() ? "keep" : portions;
    if (decision.target != none)
        return "jump to " + written(position.planets[decision.target].name);
    return stanceId(decision.stance) + (portions.isEmpty() ? QString() : ": " + portions);
}

QString toText(const Order& order, const Position& position) {
    const QString force = written(order.force);
    const QString planet = written(position.planets.value(order.planet).name);
    const QString at = order.planet == none ? QString() : " at " + planet;
    const QString team = order.team == none ? "all" : written(position.players[order.team].name);
    const QString part = order.count == 0 ? QString() : " with " + mechsText(order.count);
    const bool yes = order.stance == Stance::Yes;
    switch (order.kind) {
    case Kind::Jump:
        return fill("%1: Jump to %2%3.", force, planet, part);
    case Kind::Attack:
        return fill("%1: Attack %2%3.", force, planet, part);
    case Kind::Hold:
        return force + ": Hold.";
    case Kind::Buy:
        return fill("Buy %1 on %2%3.", mechsText(order.count), planet, order.force.isEmpty() ? "" : " for " + force);
    case Kind::Split:
        return fill("%1: Split %2%3.", force, mechsText(order.count),
                    order.other.isEmpty() ? "" : " as " + written(order.other));
    case Kind::Merge:
        return fill("%1: Merge into %2.", force, written(order.other));
    case Kind::Ally:
        return fill("Ally with %1.", team);
    case Kind::Break:
        return fill("Break with %1.", team);
    case Kind::Strike:
        return fill("Joint strike%1: %2.", at, answerText(order, position));
    case Kind::Waive:
        return (yes ? "Waive" : "Do not waive") + at + '.';
    case Kind::Fallback:
        return fill("Fallback%1: %2.", at, answerText(order, position));
    case Kind::Declare:
        return fill("Declare%1: %2.", at, answerText(order, position));
    case Kind::Accept:
        return (yes ? "Accept " : "Refuse ") + team + at + '.';
    case Kind::Permit:
        return (yes ? "Permit " : "Expel ") + team + at + '.';
    case Kind::Share:
        return order.portions.isEmpty() ? fill("Keep the plunder%1.", at)
                                        : fill("Share%1: %2.", at, answerText(order, position));
    case Kind::BattleResult:
        break;
    }
    return answerText(order, position);
}

QString slotOf(const Order& order) {
    if (order.isMove())
        return fill("move %1 %2", order.count == 0 ? none : order.planet, order.force.toCaseFolded());
    if (order.kind == Kind::Ally || order.kind == Kind::Break)
        return fill("alliance %1", order.team);
    if (order.kind == Kind::Buy)
        return fill("buy %1 %2", order.planet, order.force.toCaseFolded());
    if (order.kind == Kind::Merge)
        return "merge " + order.force.toCaseFolded();
    if (!order.isDecision())
        return {};
    return fill("%1 %2 %3", kindIds()[static_cast<int>(order.kind)], order.planet,
                order.kind == Kind::Strike ? none : order.team);
}

QJsonObject toJson(const Order& order, const Position& position) {
    const auto share = [&](const Portion& it) {
        return QJsonObject{{"team", position.players[it.whose].name}, {"amount", it.amount}, {"percent", it.percent}};
    };
    const bool hasStance = order.isDecision() && order.kind != Kind::Strike && order.kind != Kind::Share;
    return compact({{"kind", kindIds()[static_cast<int>(order.kind)]},
                    {"force", order.force},
                    {"planet", position.planets.value(order.planet).name},
                    {"mechs", order.count > 0 ? QJsonValue(order.count) : QJsonValue(QString())},
                    {"other", order.other},
                    {"team", position.players.value(order.team).name},
                    {"stance", hasStance ? stanceId(order.stance) : QString()},
                    {"target", position.planets.value(order.target).name},
                    {"members", QJsonArray::fromStringList(position.teamNames(order.members))},
                    {"shares", each(order.portions, share)}});
}

Result<Orders> readOrders(const QJsonArray& json, const Position& position) {
    Problems problems;
    const QStringList teams = position.teamNames();
    const QStringList planets = position.planetNames();
    Orders orders;
    for (const JsonField& field : JsonField(json, problems).items())
        orders << readOrder(field, teams, planets);
    if (hasErrors(problems))
        return problems;
    return orders;
}

} // namespace flagplot::league
