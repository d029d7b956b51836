#pragma once

#include "model/core/result.h"
#include "model/games/league/position.h"

class QJsonArray;
class QJsonObject;

namespace flagplot::league {

/// From `Strike` on, each is a decision in a contest: written in advance, or given as an answer. `BattleResult` is the
/// GM's.
enum class Kind : quint8 {
    Jump,
    Attack,
    Hold,
    Buy,
    Split,
    Merge,
    Ally,
    Break,
    Strike,
    Waive,
    Fallback,
    Declare,
    Accept,
    Permit,
    Share,
    BattleResult
};

enum class Stance : quint8 { Yes, No, Wait, CoDefend, JumpOn, Attacker, Defender, Neutral, Auto };

/// A team's share of the plunder; or, in a result, a force's losses.
struct Portion {
    int whose = none;
    int amount = 0;
    bool percent = false;

    [[nodiscard]] int of(int whole) const { return percent ? static_cast<int>(qint64{whole} * amount / 100) : amount; }
};

struct Order {
    Kind kind = Kind::Hold;
    QString force;
    /// A decision with none holds wherever it is needed.
    int planet = none;
    /// Mechs. A move with none takes the whole force.
    int count = 0;
    /// The force that a split makes, or that a merger joins.
    QString other;
    /// Whom it is about: an ally, a strike's winner, or who is accepted or permitted (none for anyone).
    int team = none;
    Stance stance = Stance::Yes;
    /// Where a fallback jumps on to.
    int target = none;
    /// Of a joint strike. With none, the team attacks alone.
    TeamSet members;
    QList<Portion> portions;
    int line = 0;
    int message = 0;

    [[nodiscard]] bool isDecision() const { return kind >= Kind::Strike; }
    /// It changes forces, places or money.
    [[nodiscard]] bool isBinding() const { return kind <= Kind::Merge; }
    [[nodiscard]] bool isMove() const { return kind <= Kind::Hold; }
};

using Orders = QList<Order>;

const QStringList& kindIds();
/// As a player would write it.
QString toText(const Order& order, const Position& position);
/// What a decision says, without its subject: the form of an answer.
QString answerText(const Order& decision, const Position& position);
/// An order takes the place of an earlier one with the same slot, if it has one.
QString slotOf(const Order& order);

QJsonObject toJson(const Order& order, const Position& position);
Result<Orders> readOrders(const QJsonArray& json, const Position& position);

} // namespace flagplot::league
