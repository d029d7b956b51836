#include "model/reading/clauses/hedges.h"

namespace flagplot::reading {
namespace {

class HedgeMarker {
public:
    HedgeMarker(Clauses& clauses, const Grammar& grammar) : clauses_(clauses), grammar_(grammar) {}

    Reach mark(bool isQuestion) {
        const bool isAgreed = std::ranges::any_of(clauses_, [](const Clause& it) {
            return it.has(Word::Agreed) && it.has(Word::Me) && !it.hasAny({Word::Not, Word::Maybe, Word::If});
        });
        for (size_t at = 0; at < clauses_.size(); ++at) {
            Clause& clause = clauses_[at];
            clause.isRemark =
                clause.isRemark || clause.hasAny({Word::Reason, Word::Is, Word::Earlier}) ||
                (clause.has(Word::Loses) && clause.verb == verb::None && !clause.hasAny({Word::If, Word::OnlyIf}));
            if (at > 0 && clause.opener == Word::Open && clause.verb == verb::None && !clause.hasPlace() &&
                clauses_[at - 1].things() > 0 &&
                !clause.hasAny({Word::Too, Word::First, Word::Correct, Word::Instead, Word::Not, Word::Cancel}) &&
                clause.object(Word::Number) == nullptr)
                clause.isRemark = true;
            // "It was between G7 and H8."
            if (at > 0 && clauses_[at - 1].isRemark && clause.opener == Word::And && clause.verb == verb::None &&
                clause.subjects.isEmpty() && clause.objects.value(0).link == Word::None && clause.hasPlace())
                clause.isRemark = true;
            // "Azure offered a truce, and I accept."
            if (clause.verb == verb::Peace && isAgreed) {
                clause.note(Word::Maybe, false);
                clause.note(Word::Me);
            }
            if (clause.hasAny({Word::If, Word::OnlyIf}))
                condition(at);
            else if (clause.has(Word::Otherwise))
                alternative(at);
            if (clause.has(Word::Or))
                choice(at);
            if (clause.hasAny({Word::Maybe, Word::Undecided}) && !clause.has(Word::Reason) &&
                !(clause.has(Word::Later) && !clause.isEmpty()))
                uncertainty(at);
            if (clause.hasAny({Word::Later, Word::Earlier}))
                otherTime(at);
            if (clause.has(Word::Cancel) && clause.endsInColon && clause.isEmpty() && at + 1 == clauses_.size())
                reach_ = {.hedge = Word::Not, .isOnward = true, .isHeading = clause.unknownWords() == 0};
            if (clause.has(Word::Not))
                negation(at);
        }
        if (isQuestion)
            question();
        return reach_;
    }

private:
    void hedge(size_t at, Word word) {
        if (clauses_[at].hedge == Word::None)
            clauses_[at].hedge = word;
    }

    void hedgeOnward(size_t from, Word word) {
        for (size_t at = from; at < std::min(clauses_.size(), hedgedFrom_); ++at)
            hedge(at, word);
        hedgedFrom_ = std::min(hedgedFrom_, from);
    }

    /// Back to where the unit that it is about was named.
    void hedgeBack(size_t before, Word word) {
        for (size_t at = before; at > 0 && clauses_[at - 1].hedge == Word::None;) {
            hedge(--at, word);
            if (!clauses_[at].subjects.isEmpty() ||
                (!clauses_[at].isEmpty() && !isOneOf(clauses_[at].opener, {Word::And, Word::Then, Word::None})))
                break;
        }
    }

    /// Null if there is none nearby.
    [[nodiscard]] Clause* neighbour(size_t at, int step) const {
        for (size_t index = at + step, tried = 0; index < clauses_.size() && tried < 3; index += step, ++tried)
            if (!clauses_[index].isEmpty())
                return &clauses_[index];
        return nullptr;
    }

    [[nodiscard]] bool isContingent(const Clause* clause) const {
        return clause != nullptr && grammar_.contingent.contains(clause->verb);
    }

    /// "Retreat to I9 if it loses" is all that a retreat ever is.
    bool isBuiltIn(size_t at) {
        Clause& condition = clauses_[at];
        const bool loses =
            condition.has(Word::Loses) || (condition.verb == grammar_.onLosing && isContingent(&condition));
        if (condition.has(Word::OnlyIf) && !loses && !condition.has(Word::Expected))
            return false;
        Clause* before = neighbour(at, -1);
        Clause* after = neighbour(at, 1);
        // "…and the Scout follows up if it is still alive."
        if (const Clause* next =
                isOneOf(condition.opener, {Word::None, Word::Open}) && before != nullptr ? before : after;
            grammar_.attacksInTurn && condition.has(Word::Expected) && condition.verb == verb::None &&
            next != nullptr && (next->things() == 0 || next->has(Word::Too)) && !next->subjects.isEmpty() &&
            (next->verb == verb::Same || next->verb == verb::Attack ||
             (next->verb == verb::None && next->has(Word::With)))) {
            condition.isRemark = true;
            condition.note(Word::Reason);
            return true;
        }
        // "If Gale attacks Pollux, I waive": no decision is called for unless somebody comes.
        const bool isContest = grammar_.countsTroops && condition.verb != verb::None &&
                               condition.verb <= verb::Engage && condition.subjects.value(0).own.isEmpty() &&
                               (isContingent(after) || (after == nullptr && isContingent(before)));
        if (!loses && !condition.has(Word::Expected) && !isContingent(&condition) && !isContest)
            return false;
        const bool isOwnOutcome = condition.hasPlace() && (isContingent(&condition) || condition.verb <= verb::Move) &&
                                  (after == nullptr || !after->subjects.isEmpty() || after->verb > verb::Move) &&
                                  !isContingent(after) && !isContingent(before);
        const bool trails =
            isContingent(before) && (isOneOf(condition.opener, {Word::None, Word::Open}) || !isContingent(after));
        Clause* outcome = isOwnOutcome ? &condition : trails || after == nullptr ? before : after;
        if (outcome == nullptr)
            return false;
        const bool moves = outcome->verb <= verb::Move || outcome->verb == verb::Withdraw;
        if (moves && grammar_.onLosing != verb::None && (loses || isContingent(outcome))) {
            outcome->verbs << verb::Move;
            outcome->verb = grammar_.onLosing;
            outcome->isWeak = false;
        } else if (!isContingent(outcome)) {
            return false;
        }
        if (outcome == after && outcome->subjects.isEmpty() && !condition.subjects.isEmpty() &&
            !condition.subjects.first().own.isEmpty())
            outcome->subjects = condition.subjects;
        if (outcome != &condition) {
            condition.isRemark = true;
            condition.note(Word::Reason);
            // "If Vega is attacked, I side with the defender."
            if (outcome == after && !outcome->hasPlace() &&
                (grammar_.gathering.contains(outcome->verb) || outcome->verb == verb::Waive))
                for (Mention place : condition.objectsWhere(&Mention::isPlace))
                    outcome->objects << (place.link = Word::At, place);
        }
        outcome->isRemark = false;
        outcome->note(Word::Loses);
        return true;
    }

    void condition(size_t at) {
        if (isBuiltIn(at))
            return;
        const Clause& clause = clauses_[at];
        if (clause.has(Word::Formality) && clause.subjects.isEmpty() && clause.things() == 0) {
            hedge(at, Word::If);
            return;
        }
        const bool isSmallTalk = clause.has(Word::You) && clause.subjects.isEmpty() && clause.things() == 0;
        const Clause* after = neighbour(at, 1);
        const bool leads = isOneOf(clause.opener, {Word::And, Word::Then, Word::Comma, Word::Dash}) &&
                           !clause.has(Word::OnlyIf) && after != nullptr && after->opener != Word::And;
        const bool followsTalk = at > 0 && clauses_[at - 1].isEmpty() &&
                                 clauses_[at - 1].unknownWords() + clauses_[at - 1].has(Word::Is) > 0;
        if (!leads && !((followsTalk || clause.opener == Word::And) && !clause.has(Word::OnlyIf)))
            hedgeBack(at, Word::If);
        // "It dies if it stays, so B6" has made up its mind.
        size_t end = at + 1;
        while (end < std::min(clauses_.size(), at + 4) && !clauses_[end].isConsequence)
            ++end;
        if (end < clauses_.size() && clauses_[end].isConsequence &&
            (clause.isRemark || (at > 0 && clauses_[at - 1].isRemark) || clauses_[end - 1].has(Word::Is))) {
            for (size_t index = at; index < end; ++index)
                hedge(index, Word::If);
            return;
        }
        hedgeOnward(at, Word::If);
        if (clauses_.back().endsInColon && !isSmallTalk) {
            reach_ = {.hedge = Word::If, .isOnward = true, .isHeading = true};
        } else if (neighbour(at, -1) == nullptr && after == nullptr && !isSmallTalk && !clause.hasPlace() &&
                   (clause.has(Word::OnlyIf) ||
                    (!followsTalk && at + 1 == clauses_.size() && clause.unknownWords() < 3 &&
                     !(clause.has(Word::Me) && clause.has(Word::Not)) && clause.object(Word::Me) == nullptr))) {
            reach_ = {.hedge = Word::If, .isBack = true, .isOnward = true};
        }
    }

    void alternative(size_t at) {
        Clause* outcome = clauses_[at].isEmpty() ? neighbour(at, 1) : &clauses_[at];
        const bool holds = outcome != nullptr && (outcome->verb == verb::Hold || outcome->verb == verb::Pass);
        if (holds || (isContingent(outcome) && outcome->verb != verb::Withdraw))
            return;
        hedgeOnward(at, Word::If);
        if (clauses_.back().endsInColon)
            reach_ = {.hedge = Word::If, .isOnward = true, .isHeading = true};
    }

    void choice(size_t at) {
        const Clause& clause = clauses_[at];
        const Clause* before = at > 0 ? &clauses_[at - 1] : nullptr;
        if (before != nullptr && before->isNegated) {
            clauses_[at].isNegated = true;
            clauses_[at].note(Word::Not);
            clauses_[at].verb = clause.verb == verb::None ? before->verb : clause.verb;
            return;
        }
        const bool isTalk =
            before != nullptr && (before->isRemark || (before->isEmpty() && before->unknownWords() > 0));
        if (isTalk && before->isRemark) {
            clauses_[at].isRemark = true;
            return;
        }
        if (!isTalk)
            hedgeBack(at, Word::Or);
        hedge(at, Word::Or);
        if (at == 0 && (!clause.isEmpty() || clause.unknownWords() == 0))
            reach_ = {.hedge = Word::Or, .isBack = true};
    }

    void uncertainty(size_t at) {
        const Clause& clause = clauses_[at];
        hedge(at, Word::Maybe);
        for (size_t next = at + 1;
             next < clauses_.size() && !clause.isEmpty() && clause.verb != verb::Peace &&
             clauses_[next].subjects.isEmpty() && isOneOf(clauses_[next].opener, {Word::And, Word::Then}) &&
             clauses_[next].hedge == Word::None;
             ++next)
            hedge(next, Word::Maybe);
        const bool namesOnlyPlayers = clause.has(Word::Undecided) && clause.verb == verb::None &&
                                      clause.subjects.isEmpty() &&
                                      clause.things() == clause.objectsWhere(&Mention::isPlayer).size();
        if (!(clause.isEmpty() || namesOnlyPlayers) ||
            (clause.unknownWords() + clause.has(Word::Is) > 0 && !clause.has(Word::Undecided)))
            return;
        // "What could go wrong."
        if (clause.hasAny({Word::Asks, Word::Expected}) && !clause.has(Word::Undecided))
            return;
        // "…, maybe that will scare them."
        if (at + 1 < clauses_.size() && clauses_[at + 1].opener == Word::None && clauses_[at + 1].has(Word::Reason))
            return;
        const Clause* after = neighbour(at, 1);
        if (clause.endsInColon && at + 1 == clauses_.size())
            reach_ = {.hedge = Word::Maybe, .isOnward = true, .isHeading = true};
        else if (neighbour(at, -1) != nullptr)
            hedgeBack(at, Word::Maybe);
        else if (after != nullptr && after->opener != Word::But)
            hedgeOnward(at, Word::Maybe);
        else if (after == nullptr && clause.unknownWords() < 2)
            reach_ = {.hedge = Word::Maybe, .isBack = true};
    }

    void otherTime(size_t at) {
        Clause& clause = clauses_[at];
        const Word time = clause.has(Word::Later) ? Word::Later : Word::Earlier;
        const bool isBare = clause.isEmpty() && clause.unknownWords() == 0 && clause.object(Word::Number) == nullptr;
        if (clause.endsInColon && clause.subjects.isEmpty() && !clause.has(Word::Now) && !clause.has(Word::Cancel)) {
            hedgeOnward(at, time);
            for (size_t next = at; next < clauses_.size() && !clauses_[next].isUnderHedge; ++next)
                clauses_[next].isUnderHedge = true;
            if (at + 1 == clauses_.size())
                reach_ = {.hedge = time, .isOnward = true, .isHeading = true};
        } else if (time == Word::Later && !clause.has(Word::Reason) &&
                   !(isContingent(&clause) && grammar_.gathering.contains(clause.verb))) {
            hedge(at, time);
            if (isBare && neighbour(at, 1) == nullptr)
                hedgeBack(at, time);
            for (size_t next = at + 1;
                 next < clauses_.size() && (isBare || !clause.isEmpty()) && !clauses_[next].has(Word::Now) &&
                 clauses_[next].opener != Word::But && clauses_[next].hedge == Word::None;
                 ++next)
                hedge(next, time);
            if (isBare && clauses_.size() == 1 && clause.words.count() == 1)
                reach_ = {.hedge = time, .isOnward = true, .isHeading = true};
        } else if (time == Word::Earlier && !clause.has(Word::Reason) && at + 1 < clauses_.size() &&
                   !clauses_[at + 1].has(Word::Now) &&
                   (isBare ||
                    (!clause.isEmpty() && clauses_[at + 1].opener == Word::And && !clauses_[at + 1].has(Word::Me)))) {
            const Clause* next = isBare ? neighbour(at, 1) : nullptr;
            hedge(next == nullptr ? at + 1 : next - clauses_.data(), time);
        }
    }

    void negation(size_t at) {
        Clause& clause = clauses_[at];
        if (clause.isEmpty() && clause.unknownWords() == 0 && clause.isBluntlyNegated &&
            !clause.hasAny({Word::Is, Word::Me})) {
            clause.note(Word::Retract);
        } else if (clause.endsInColon && clause.things() == 0 && clause.subjects.isEmpty() &&
                   clause.unknownWords() == 0) {
            hedgeOnward(at, Word::Not);
            reach_ = {.hedge = Word::Not, .isOnward = true, .isHeading = at + 1 == clauses_.size()};
        } else if (!clause.isNegated) {
            hedge(at, Word::Not);
        } else if (at + 1 < clauses_.size() && clauses_[at + 1].opener == Word::And &&
                   clauses_[at + 1].subjects.isEmpty() && clause.things() > 0 && clause.verb != verb::Build &&
                   clause.verb != verb::None) {
            hedge(at + 1, Word::Not);
        }
    }

    void question() {
        if (std::ranges::any_of(clauses_, [](const Clause& it) {
                return it.has(Word::Request) ||
                       (it.has(Word::Please) && !it.isEmpty() && !it.hasAny({Word::Is, Word::Or}));
            }))
            return;
        const auto asks = std::ranges::find_if(clauses_, [](const Clause& it) { return it.has(Word::Asks); });
        if (asks != clauses_.end())
            hedgeOnward(asks - clauses_.begin(), Word::Question);
        else if (!clauses_.empty() && !clauses_.back().isEmpty())
            hedgeBack(clauses_.size(), Word::Question);
    }

    Clauses& clauses_;
    const Grammar& grammar_;
    Reach reach_;
    size_t hedgedFrom_ = std::numeric_limits<size_t>::max();
};

} // namespace

Reach markHedges(Clauses& clauses, bool isQuestion, const Grammar& grammar) {
    return HedgeMarker(clauses, grammar).mark(isQuestion);
}

} // namespace flagplot::reading
