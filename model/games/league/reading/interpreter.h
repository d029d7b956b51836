#pragma once

#include "model/games/league/orders.h"
#include "model/reading/sheets/interpreter.h"

namespace flagplot::league {

const reading::Vocabulary& vocabulary();
Addressee addresseeOf(const Position& position);
/// Its pieces are the position's forces, and its places the planets. Those from `firstNew` on, the sheet splits off.
reading::Scene sceneOf(const Position& position, int seat, qsizetype firstNew);

/// Which of this game's orders a clause gives. The position must outlive it.
class Interpreter final : public reading::Interpreter {
public:
    Interpreter(const Position& position, int seat, qsizetype firstNew);

    [[nodiscard]] const reading::Vocabulary& vocabulary() const override { return league::vocabulary(); }
    reading::Interpretation interpret(const reading::Clause& clause, const QString& text) override;
    reading::Interpretation interpretDenial(const reading::Clause& clause) override;
    [[nodiscard]] QString textOf(const reading::Drafts& drafts) const override;

    [[nodiscard]] const Order& orderOf(const reading::Draft& draft) const { return orders_[draft.order]; }

private:
    using Clause = reading::Clause;
    using Interpretation = reading::Interpretation;
    using Mention = reading::Mention;

    reading::Draft draft(Order order, int force = none);
    Interpretation dispatch(const Clause& clause, int kind);
    Interpretation withoutVerb(const Clause& clause);
    Interpretation move(const Clause& clause, int kind);
    Interpretation hold(const Clause& clause);
    Interpretation buy(const Clause& clause);
    Interpretation split(const Clause& clause);
    Interpretation merge(const Clause& clause);
    [[nodiscard]] QString newNameIn(const Clause& clause) const;

    // decision_clauses.cpp
    Interpretation alliance(const Clause& clause, Kind kind);
    Interpretation strike(const Clause& clause, int planet);
    Interpretation fallback(const Clause& clause);
    Interpretation declaration(const Clause& clause);
    Interpretation consent(const Clause& clause, Kind kind, bool isGiven);
    Interpretation shares(const Clause& clause);
    /// The planet that a decision is about: the one that it names, or with `mayFollow` that of a move on its line.
    [[nodiscard]] int planetOf(const Clause& clause, bool mayFollow) const;
    [[nodiscard]] bool isGeneral(const Clause& clause) const;
    [[nodiscard]] int teamOf(const Mention& mention) const;

    const Position& position_;
    int seat_;
    const QString* text_ = nullptr;
    std::vector<Order> orders_;
};

/// This game's own verbs and terms.
enum OwnVerb : quint8 {
    Splits = reading::verb::FirstOwn,
    Merges,
    FallsBack,
    Waits,
    Defends,
    CoDefends,
    Declares,
    Accepts,
    Refuses,
    Permits,
    Expels,
    Shares
};
enum class Term : quint8 { Attacker, Defender, Neutral, Alone, Plunder, Half, Offer };

} // namespace flagplot::league
