#pragma once

#include "model/reading/clauses/hedges.h"
#include "model/reading/words/sentences.h"

namespace flagplot::reading {

/// Follows what hangs over more than one sentence: a heading with another turn, or "If it survives:" above a list.
class Passages {
public:
    Passages(const QString& text, const std::vector<Sentence>& sentences, int turn);

    /// Turns each "turn 5" that heads nothing into "later", "earlier" or "now".
    void date(std::vector<Mention>& sentence);
    /// Hedges the clauses of the next sentence, and takes note of how far that sentence reaches itself.
    void apply(const Sentence& sentence, Clauses& clauses, const Reach& reach, bool hasOrders);

    /// Zero unless the message is headed with another turn before any order, and nowhere with this one.
    int otherTurn = 0;
    int otherTurnOffset = 0;

private:
    [[nodiscard]] bool isHeading(std::span<const Lexeme> sentence, size_t at) const;

    const QString& text_;
    int turn_;
    /// The turns that headings name, by offset.
    std::map<int, int> headings_;
    bool namesThisTurn_ = false;
    Word section_ = Word::None;
    Reach reach_;
    bool isReachFresh_ = false;
};

} // namespace flagplot::reading
