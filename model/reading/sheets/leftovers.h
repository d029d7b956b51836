#pragma once

#include "model/reading/sheets/text_reader.h"

namespace flagplot::reading {

/// Weighs each clause that gave no order: is it chat, a remark about the game, or a doubt?
class Leftovers {
public:
    explicit Leftovers(TextReading& reading) : reading_(reading) {}

    /// Says whether it is a doubt already. Some are doubts only if their unit is left with no such order.
    bool add(const Clause& clause, const Interpretation& meant, bool isWholeSentence);
    /// For a "don't" or a "cancel" that found nothing to take back.
    void addDenial(const Clause& clause, const Interpretation& meant);
    void addUnfinished(const Clause& clause, const Interpretation& meant);
    /// However else it was taken, a clause that has a unit go or fire somewhere is a doubt unless it has such an order.
    void watch(const Clause& clause);
    void finish(const Drafts& given);
    /// Makes a remark of any unit or hex that nothing else has accounted for.
    void sweep(const Lexemes& lexemes);

private:
    struct Pending {
        qsizetype query = 0;
        /// The slots that would answer it; any, if there are none.
        QList<int> verbs;
        /// A build of one of these would answer it too.
        QList<int> types;
    };

    Query& open(const Clause& clause, const Interpretation& meant, bool isRemark);
    Query& defer(const Clause& clause, const Interpretation& meant, const QList<int>& verbs);
    void addRemark(const Clause& clause, const Interpretation& meant);
    /// An order that does not say where or what. Says whether it is one.
    bool addVague(const Clause& clause, const Interpretation& meant, bool isWholeSentence);
    /// For a clause about which the game had nothing to ask.
    void addLoose(const Clause& clause, const Interpretation& meant, bool isWholeSentence);

    TextReading& reading_;
    QList<Pending> pending_;
    QList<std::pair<Query, int>> watched_;
};

} // namespace flagplot::reading
