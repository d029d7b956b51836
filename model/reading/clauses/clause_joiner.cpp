#include "model/reading/clauses/clause_joiner.h"

namespace flagplot::reading {
namespace {

constexpr qsizetype longestList = 400;

bool standsApart(const Clause& clause) {
    return clause.hasAny({Word::If, Word::OnlyIf, Word::Otherwise, Word::Or, Word::Reason, Word::Is, Word::Retract,
                          Word::Correct, Word::Cancel, Word::Not, Word::Earlier, Word::Later, Word::Asks});
}

bool isOnlySubjects(const Clause& clause) {
    return clause.verb == verb::None && !clause.subjects.isEmpty() && clause.objects.isEmpty() &&
           clause.unknownBetween + clause.unknownAfter == 0 && !clause.has(Word::First) && !clause.has(Word::Colon);
}

bool isListed(const Clause& clause) {
    return clause.opener == Word::And || clause.opener == Word::Comma;
}

bool buys(const Clause& clause) {
    return clause.verb == verb::Build || clause.verb == verb::Finish;
}

class ClauseJoiner {
public:
    explicit ClauseJoiner(const Grammar& grammar) : grammar_(grammar) {}

    /// Says whether `next` has become part of `last`.
    bool join(Clause& last, Clause& next) const {
        if (last.subjects.size() + last.objects.size() > longestList)
            return false;
        if (listsPlayers(last, next)) {
            last.objects.first().link = next.has(Word::Me) ? Word::With : Word::None;
            std::tie(last.isNegated, last.isBluntlyNegated) = std::tie(next.isNegated, next.isBluntlyNegated);
        } else if (leavesSome(last, next)) {
            next.subjects.clear();
            next.objects.first().link = Word::From;
            next.verb = verb::None;
            next.verbs.clear();
        } else if (takesSecondObject(last, next) || takesListedTarget(last, next)) {
            next.objects = std::exchange(next.subjects, {}) + next.objects;
            next.words.reset();
            next.verb = verb::None;
        } else if (standsApart(next) || last.hasAny({Word::Retract, Word::Reason}) ||
                   !(continuesSubjects(last, next) || continuesObjects(last, next) || completesVerb(last, next) ||
                     followsName(last, next) || sendsThatMany(last, next) || followsCount(last, next) ||
                     namesTheirForce(last, next))) {
            return false;
        }
        absorb(last, next);
        return true;
    }

private:
    static void absorb(Clause& last, const Clause& next) {
        if (last.verb == verb::None || (buys(next) && last.verb == verb::Place) ||
            (last.isWeak && next.verb != verb::None && !buys(last)))
            std::tie(last.verb, last.verbStart, last.isWeak, last.isPast) =
                std::tie(next.verb, next.verbStart, next.isWeak, next.isPast);
        last.end = std::max(last.end, next.end);
        last.verbs += next.verbs;
        last.endsInSubject = next.endsInSubject || (last.endsInSubject && next.objects.isEmpty());
        last.subjects += next.subjects;
        last.objects += next.objects;
        last.rejected += next.rejected;
        last.unknownBetween += next.unknownBetween;
        last.unknownAfter += next.unknownBefore + next.unknownAfter;
        last.words |= next.words;
        last.endsInColon = next.endsInColon;
    }

    [[nodiscard]] bool takesSecondObject(const Clause& last, const Clause& next) const {
        // "Ruthless on the Gladiator: my TIE, his X-Wing" names the ship first.
        const bool namesShip = last.things() == 2 && last.subjects.isEmpty() && last.objects.first().link == Word::At &&
                               (next.verb == verb::None || next.isWeak) && next.things() == 0 &&
                               !next.subjects.value(0).enemies.isEmpty();
        // "Ruthless for the Victory, the rest into the Arquitens" spends.
        const Mention* sum = next.things() + next.subjects.size() > 0 ? next.object(Word::Number) : nullptr;
        const bool spends = last.objects.value(0).link == Word::For || (sum != nullptr && sum->value > 1) ||
                            next.subjects.value(0).word == Word::Everything;
        return grammar_.pairing.contains(last.verb) && !spends && (last.things() < 2 || namesShip) &&
               next.opener != Word::Then && (next.verb != verb::Move || next.isWeak) &&
               (next.verb != verb::Attack || next.isWeak) &&
               !next.hasAny({Word::If, Word::OnlyIf, Word::Or, Word::Not, Word::Maybe, Word::Later, Word::Cancel});
    }

    /// "Shoot: the MC75", "play a Scout and a Drone on H3 and H7", "shoots the TIE and the corvette".
    static bool takesListedTarget(const Clause& last, const Clause& next) {
        if (next.subjects.isEmpty() || next.verb != verb::None || standsApart(next))
            return false;
        if (last.verb == verb::Peace || last.verb == verb::War)
            return isOnlySubjects(next) && next.opener == Word::Colon && next.subjects.first().isPlayer();
        if (last.verb == verb::Attack && isOnlySubjects(next) && !next.subjects.first().enemies.isEmpty())
            return (next.opener == Word::Colon && last.things() == 0) ||
                   (next.opener == Word::And && !last.endsInSubject && next.subjects.first().own.isEmpty());
        // "A new keel on Q11: an Arquitens."
        if (last.verb == verb::Build && last.hasPlace() && last.subjects.isEmpty() && last.things() == 1)
            return !next.hasPlace() && !next.subjects.first().types.isEmpty() && next.opener >= Word::Comma &&
                   (next.subjects.first().isIndefinite || next.things() + next.unknownWords() == 0);
        return last.verb == verb::Build && next.opener == Word::And && last.things() > 0 && !last.hasPlace() &&
               next.objectsWhere(&Mention::isPlace).size() > 1;
    }

    [[nodiscard]] bool continuesSubjects(const Clause& last, Clause& next) const {
        if (next.subjects.isEmpty() || next.unknownBefore > 0 || next.endsInSubject || last.has(Word::Is))
            return false;
        // "Attack D5: frigate first, then corvette."
        const bool isAimed =
            last.verb == verb::Attack || (last.verb == verb::None && last.objects.value(0).link == Word::At &&
                                          !last.objects.first().enemies.isEmpty());
        if (isAimed && !last.objects.isEmpty() && !last.has(Word::It) &&
            (isOneOf(next.opener, {Word::Dash, Word::Colon, Word::Open}) ||
             (next.opener == Word::Comma && last.unknownBefore > 0)) &&
            next.verb == verb::None && next.objects.isEmpty() && next.unknownWords() == 0 &&
            !next.subjects.first().own.isEmpty() && last.subjects.isEmpty()) {
            next.endsInSubject = true;
            return true;
        }
        if (last.endsInSubject)
            return isOnlySubjects(next) && (isListed(next) || next.opener == Word::Then);
        if ((!isListed(next) && next.opener != Word::Then) || last.subjects.isEmpty() || !last.objects.isEmpty() ||
            next.has(Word::Me))
            return false;
        // "Both TIEs forward, A to F4."
        const bool isOneOfThem = next.subjects.first().own.size() == 1 && last.subjects.last().own.size() > 1 &&
                                 last.subjects.last().own.contains(next.subjects.first().own.first()) &&
                                 (last.subjects.last().isPlural || last.subjects.last().isAll);
        if (((last.has(Word::Cancel) || last.has(Word::Bearing)) && next.opener != Word::And) || isOneOfThem)
            return false;
        if (next.subjects.first().word == Word::Everything || last.subjects.first().word == Word::Everything)
            return false;
        // "Move A and B to D6", but not "A moves up, B to D6".
        if (last.verb != verb::None)
            return grammar_.movers.contains(last.verb) && last.start < last.subjects.first().start &&
                   last.subjects.last().end == last.end && next.verb == verb::None;
        const bool followsSubject = next.verb == verb::None || next.start >= next.subjects.first().start ||
                                    next.subjects.first().start - next.start < 2;
        return isOnlySubjects(last) && followsSubject && (last.unknownBefore == 0 || next.opener == Word::And);
    }

    [[nodiscard]] bool continuesObjects(const Clause& last, Clause& next) const {
        const bool gathers = grammar_.gathering.contains(last.verb);
        // "…one on G4 and the other on G6."
        if (next.subjects.size() == 1 && next.subjects.first().word == Word::It && next.verb == verb::None &&
            next.things() == 1 && next.hasPlace() && next.objects.first().link == Word::At &&
            (last.subjects + last.objectsWhere(&Mention::isPiece)).value(0).isPlural && last.hasPlace() &&
            last.verb != verb::Attack) {
            next.subjects.clear();
            return true;
        }
        if (!next.subjects.isEmpty() || last.isEmpty() || (next.objects.isEmpty() && next.rejected.isEmpty()))
            return false;
        if (next.objects.isEmpty())
            return next.verb == verb::None;
        if (next.objects.first().link == Word::Except && next.verb == verb::None && next.things() == 1)
            return true;
        if (last.has(Word::Earlier) && !last.has(Word::Now))
            return false;
        const Mention& first = next.objects.first();
        if (first.link == Word::Winner || first.word == Word::NewName)
            return next.verb == verb::None;
        const bool isCount = grammar_.countsTroops && first.word == Word::Number && next.things() == 0 &&
                             next.unknownWords() == 1 && last.hasPlace();
        if (next.verb != verb::None || (next.unknownBefore > 0 && !isCount) || next.has(Word::Me) || last.has(Word::Is))
            return false;
        if (gathers || (first.word == Word::Number && next.things() == 0))
            return true;
        // "Two Scouts, one on B4 and one on B8."
        if (const Mention many = (last.subjects + last.objectsWhere(&Mention::isPiece)).value(0);
            first.word == Word::Number && first.isWeak && next.hasPlace() && many.isPlural && next.objects.size() == 2)
            return last.verb != verb::Attack;
        if (first.word == Word::Number)
            return last.things() == 0 && last.subjects.isEmpty() && last.verb != verb::Pass &&
                   last.object(Word::It) == nullptr;
        if (last.things() == 0)
            return last.verb != verb::Hold && last.verb != verb::Pass &&
                   (next.opener != Word::Then || last.verb != verb::Attack);
        if (next.unknownAfter > 0 && !isOneOf(first.link, {Word::To, Word::Arrow}))
            return false;
        const bool isLocated = last.hasPlace() || last.objects.last().hex.isSet() || next.opener == Word::Then;
        if (grammar_.movesAfterShot && last.verb == verb::Attack && first.isPlace() && isLocated &&
            (next.opener != Word::And || last.verbStart > last.objects.first().start) && next.opener != Word::Open &&
            last.subjects.size() < 2)
            return false;
        if (first.isPlayer() && !first.isPlace())
            return first.link == Word::With ||
                   (last.objects.last().isPlayer() && isListed(next) && last.verb != verb::None);
        if (first.isPlace() && isOneOf(first.link, {Word::To, Word::Arrow}))
            return last.objects.last().isPlace()
                       ? last.verb == verb::None || last.verb == verb::Move
                       : (last.verb == verb::Move || last.verb == verb::Withdraw) &&
                             isOneOf(last.objects.last().link, {Word::Near, Word::From, Word::Via});
        return first.isPlace() && (first.link == Word::None ? last.objects.last().isPlace() || !last.hasPlace()
                                                            : !last.hasPlace() || first.link != Word::At);
    }

    /// "Frost and Gale are not welcome", "Rook and I have a truce".
    static bool listsPlayers(const Clause& last, const Clause& next) {
        const Mention first = next.objects.value(0);
        return last.verb == verb::None && last.subjects.isEmpty() && last.objects.size() == 1 &&
               last.objects.first().isPlayer() && last.objects.first().link == Word::None && last.unknownAfter == 0 &&
               !standsApart(last) && next.opener == Word::And && next.verb != verb::None && next.subjects.isEmpty() &&
               ((first.isPlayer() && first.start == next.start) || (next.has(Word::Me) && next.verb >= verb::Peace));
    }

    /// "Take 3 from the Firebrands and hit Spica."
    [[nodiscard]] bool sendsThatMany(const Clause& last, const Clause& next) const {
        return grammar_.countsTroops && last.isWeak && last.verb == verb::Move && !last.subjects.isEmpty() &&
               last.things() == 0 && last.object(Word::Number) != nullptr && next.subjects.isEmpty() &&
               next.verb != verb::None && next.verb <= verb::Engage && next.hasPlace();
    }

    /// "…attacks Vega, and 2 stay behind."
    [[nodiscard]] bool leavesSome(const Clause& last, const Clause& next) const {
        return grammar_.countsTroops && last.verb <= verb::Engage && last.hasPlace() &&
               next.subjects.value(0).word != Word::Name && !standsApart(next) &&
               next.objects.value(0).word == Word::Number &&
               (next.verb == verb::Hold || (next.objects.first().link == Word::From && next.verb != verb::Build));
    }

    /// "The Firebrands (4) attack Spica."
    [[nodiscard]] bool followsCount(const Clause& last, const Clause& next) const {
        return grammar_.countsTroops && next.opener == Word::Close && last.verb == verb::None &&
               !last.subjects.isEmpty() && last.things() <= 1 && !last.hasPlace() && next.subjects.isEmpty() &&
               next.hasPlace();
    }

    /// "Buy 4 on Kessel and add them to the Guard", "Calypso, with 4 of Hammer".
    [[nodiscard]] bool namesTheirForce(const Clause& last, Clause& next) const {
        if (!grammar_.countsTroops || !last.subjects.isEmpty() || next.hasPlace() ||
            (next.verb != verb::None && !next.isWeak))
            return false;
        if (last.object(Word::Number) == nullptr)
            return last.hasPlace() && last.verb <= verb::Engage && next.verb == verb::None &&
                   !next.subjects.isEmpty() && next.object(Word::Number) != nullptr;
        const Mentions forces = next.subjects + next.objectsWhere(&Mention::isPiece);
        const bool isTheirs =
            next.has(Word::Them) || next.object(Word::Them) != nullptr ||
            (next.subjects.isEmpty() &&
             (forces.value(0).link == Word::For || (forces.value(0).link == Word::To && next.verb == verb::Build)));
        if (forces.size() != 1 || forces.first().own.size() != 1 || !isTheirs || next.object(Word::Number) != nullptr ||
            (last.verb != verb::None && last.verb != verb::Build))
            return false;
        next.verb = verb::None;
        return true;
    }

    /// "ISD - shoot D8."
    static bool followsName(const Clause& last, const Clause& next) {
        return isOnlySubjects(last) && last.unknownBefore == 0 && !last.subjects.first().own.isEmpty() &&
               !standsApart(last) && next.subjects.isEmpty() && next.verb != verb::None && next.verb != verb::Build &&
               next.unknownBefore == 0 && isOneOf(next.opener, {Word::Dash, Word::Comma});
    }

    /// "Rime -> Pollux (attack)", "X-Wing at B14, 10 credits", "10 credits, finish the X-Wing".
    static bool completesVerb(const Clause& last, const Clause& next) {
        if (next.verb == verb::None || !next.subjects.isEmpty() || last.isEmpty() || last.has(Word::Is))
            return false;
        const bool namesType = std::ranges::any_of(next.objects, &Mention::isPiece);
        // "Buy a Lancer and put it on H6."
        if (next.verb == verb::Place || (next.verb == verb::Build && next.object(Word::It) != nullptr))
            return last.verb == verb::Build && !last.hasPlace() && last.things() > 0 && next.hasPlace() && !namesType;
        if (buys(next) && buys(last) && last.things() == 0)
            return !last.hasAny({Word::Not, Word::Cancel});
        const bool moves = std::ranges::any_of(
            last.objects, [](const Mention& it) { return it.isPlace() && isOneOf(it.link, {Word::To, Word::Arrow}); });
        if (next.verb == verb::Build && !namesType && !(next.hasPlace() && last.hasPlace()) &&
            next.opener != Word::Then)
            return (buys(last) || last.verb == verb::Place || (last.verb == verb::None && !moves)) &&
                   !(last.object(Word::Number) != nullptr && next.object(Word::Number) != nullptr);
        return last.verb == verb::None && last.hasPlace() && next.objects.isEmpty() && next.unknownWords() == 0 &&
               (next.verb == verb::Attack || next.verb == verb::Move || next.verb == verb::Retreat) &&
               (!next.isWeak || next.verb == verb::Attack) &&
               isOneOf(next.opener, {Word::None, Word::Open, Word::Dash});
    }

    const Grammar& grammar_;
};

} // namespace

Clauses joinClauses(Clauses clauses, const Grammar& grammar) {
    const ClauseJoiner joiner(grammar);
    Clauses joined;
    for (Clause& clause : clauses) {
        joined.push_back(std::move(clause));
        while (joined.size() > 1 && joiner.join(joined[joined.size() - 2], joined.back()))
            joined.pop_back();
    }
    return joined;
}

} // namespace flagplot::reading
