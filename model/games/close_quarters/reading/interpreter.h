#pragma once

#include "model/games/close_quarters/orders.h"
#include "model/games/close_quarters/reading/scene.h"
#include "model/games/close_quarters/rules/board.h"
#include "model/reading/sheets/interpreter.h"

#include <set>

namespace flagplot::cq {

/// Which of this game's orders a clause gives. Both positions must outlive it.
class Interpreter final : public reading::Interpreter {
public:
    /// `board` is the position once the player's builds and deployment are made.
    Interpreter(const Position& position, const Position& board, int player);

    [[nodiscard]] const reading::Vocabulary& vocabulary() const override { return cq::vocabulary(); }
    reading::Interpretation interpret(const reading::Clause& clause, const QString& text) override;
    reading::Interpretation interpretDenial(const reading::Clause& clause) override;
    [[nodiscard]] QString textOf(const reading::Drafts& drafts) const override;
    [[nodiscard]] reading::Rows takeForms(QString& text) const override;

    [[nodiscard]] const Order& orderOf(const reading::Draft& draft) const { return orders_[draft.order]; }

private:
    using Clause = reading::Clause;
    using Draft = reading::Draft;
    using Interpretation = reading::Interpretation;
    using Mention = reading::Mention;
    using Mentions = reading::Mentions;

    Draft draft(Order order, int unit = none);
    Interpretation dispatch(const Clause& clause, int kind);
    Interpretation withoutVerb(const Clause& clause);
    Interpretation placing(const Clause& clause);

    // unit_clauses.cpp
    Interpretation action(const Clause& clause, int kind);
    Attempts attemptsAt(const Clause& clause, int kind, int index, const Mention& object);
    /// For a retreat that names no unit, where one owes it.
    std::optional<Interpretation> owedRetreat(const Clause& clause, int kind);
    /// Whether the one order that fits is too far from the words to be taken unasked.
    [[nodiscard]] bool isStrained(const Clause& clause, int kind, const Mentions& list,
                                  const Interpretation& meant) const;
    Attempt jump(int unit, Hex to, bool isInferred);
    Attempt shot(int unit, const Order& aim, bool isInferred);
    Interpretation hold(const Clause& clause, int kind);
    Interpretation swap(const Clause& clause);
    Interpretation ruthless(const Clause& clause);
    Interpretation listing(const Clause& clause);
    Interpretation deployment(const Clause& clause);
    Interpretation setUpCard(const Clause& clause, OrderKind kind);
    /// What a shot at each thing that the mention may be would say.
    [[nodiscard]] Orders aimsAt(const Mention& target, const Clause& clause) const;
    [[nodiscard]] Order aimAt(int enemy) const;
    [[nodiscard]] bool isMine(const Mention& mention) const;
    [[nodiscard]] bool hasEnemy(Hex hex) const;

    // fleet_clauses.cpp
    Interpretation build(const Clause& clause);
    Interpretation equip(const Clause& clause);
    Interpretation standingOrder(const Clause& clause, OrderKind kind);
    Interpretation claim(const Clause& clause, OrderKind kind);
    [[nodiscard]] QList<int> typesToBuild(const Clause& clause) const;
    [[nodiscard]] QList<Build> begun(const QList<int>& types, Hex hex) const;
    [[nodiscard]] bool isPayment(const Clause& clause) const;
    [[nodiscard]] int upgradeIn(const Clause& clause) const;

    const Position& position_;
    const Position& after_;
    int player_;
    Board board_;
    const QString* text_ = nullptr;
    std::vector<Order> orders_;
    /// Of units that are alike, each deployment takes the next.
    std::set<int> deployed_;
};

} // namespace flagplot::cq
