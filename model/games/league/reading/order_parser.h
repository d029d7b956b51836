#pragma once

#include "model/games/league/orders.h"
#include "model/reading/phrase.h"

namespace flagplot::league {

/// Reads one team's statements in turn. What a statement leaves unsaid, it takes from those before it.
class OrderParser {
public:
    OrderParser(const Position& position, int seat);

    /// All the orders of a statement, or none. A problem with no text means only that it was not understood.
    Result<Orders> read(const QString& statement);
    /// What a decision says, without its subject.
    Result<Order> readTail(Order subject, const QList<int>& battle, const QString& text);
    /// A planet is understood only within its line.
    void newLine() { context_.planet = none; }

private:
    struct Context {
        QString force;
        int planet = none;
        int lastAttack = none;
    };

    bool clause();
    bool forceOrder(QString force, bool named);
    void move(Kind kind, QString force);
    void buy();
    bool alliance();
    bool decision();
    void consent(Kind kind, Stance stance);
    bool tail(Order& order);
    void strike(Order& order);
    bool shares(Order& order);
    bool losses(Order& order, const QList<int>& battle);
    int forceAmong(const QList<int>& battle);

    std::optional<int> team();
    std::optional<int> planet();
    int place(int otherwise);
    int mechs();
    std::optional<Portion> amount();
    QString ownForce();
    QString assumedForce();
    QString newName();
    int need(std::optional<int> found, const Names& among, const QString& missing);
    void fail(const QString& cause);

    const Position& position_;
    int seat_;
    Names teams_;
    Names planets_;
    Names forces_;
    Context context_;
    Phrase phrase_{{}};
    Orders orders_;
    std::optional<Problem> failure_;
};

/// An answer to a question: the bare decision, or the whole order. `battle` has the forces that a result may name.
Result<Order> readAnswer(const Position& position, int seat, const Order& subject, const QList<int>& battle,
                         const QString& text);

} // namespace flagplot::league
