#pragma once

#include "model/games/card_fleets/orders.h"
#include "model/reading/sheets/interpreter.h"

namespace flagplot::cf {

const reading::Vocabulary& vocabulary();
Addressee addresseeOf(const Position& position);
/// The ships from `firstNew` on are those that the sheet plays.
reading::Scene sceneOf(const Position& position, int seat, qsizetype firstNew);

/// An order as it was written, before the rules have judged it. A hold is a move to nowhere.
struct WrittenOrder : Order {
    /// A play may leave out its hex, and give only where its ship moves on to.
    Hex goal;
};

/// Which of this game's orders a clause gives. Both positions must outlive it.
class Interpreter final : public reading::Interpreter {
public:
    /// `played` is the position once the sheet's cards are played. Its indices are the scene's.
    Interpreter(const Position& position, const Position& played);

    [[nodiscard]] const reading::Vocabulary& vocabulary() const override { return cf::vocabulary(); }
    reading::Interpretation interpret(const reading::Clause& clause, const QString& text) override;
    [[nodiscard]] QString textOf(const reading::Drafts& drafts) const override;

    [[nodiscard]] const WrittenOrder& orderOf(const reading::Draft& draft) const { return orders_[draft.order]; }

private:
    using Clause = reading::Clause;
    using Interpretation = reading::Interpretation;
    using Mention = reading::Mention;

    reading::Draft draft(const Order& order);
    Interpretation play(const Clause& clause);
    Interpretation move(const Clause& clause, bool attacks);
    Interpretation hold(const Clause& clause);
    Attempts attemptsAt(int index, const Mention& goal, bool attacks, const Clause& clause);
    [[nodiscard]] bool isPlay(const Clause& clause) const;
    /// The ship that a play makes, if this reading knows it yet.
    [[nodiscard]] int shipPlayed(int card, Hex hex);

    const Position& position_;
    const Position& played_;
    Board board_;
    std::vector<WrittenOrder> orders_;
    /// The last play, while it has no hex.
    int unplaced_ = none;
    QList<int> claimed_;
};

} // namespace flagplot::cf
