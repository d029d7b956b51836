#include "model/reading/clauses/clause_cutter.h"

namespace flagplot::reading {
namespace {

class ClauseCutter {
public:
    ClauseCutter(const std::vector<Mention>& sentence, const Grammar& grammar, const MentionFinder& board)
        : items_(sentence), grammar_(grammar), board_(board) {}

    Clauses cut() {
        for (; at_ < items_.size(); ++at_) {
            const Mention& item = items_[at_];
            // "Everyone but the Arq."
            if (item.word == Word::But && before() == Word::Everything && !ahead().own.isEmpty()) {
                link_ = Word::Except;
                continue;
            }
            if (isSeparator(item.word) || item.word == Word::Stop) {
                if (!listsPlayers())
                    begin(item.word);
                followsAfter_ = item.word == Word::Then && item.value == 1;
                clause_.isSubordinate = item.word == Word::Then && (item.value == 1 || item.value == 2);
                clause_.isConsequence = item.word == Word::Then && item.value == 3;
                continue;
            }
            // "…after the corvette is dead."
            if (followsAfter_ && !clause_.subjects.isEmpty() &&
                (item.word == Word::Ended || (item.word == Word::Is && item.value != 1)))
                clause_.note(Word::OnlyIf);
            take(item);
            clause_.start = isBegun_ ? std::min(clause_.start, item.start) : item.start;
            clause_.end = std::max(clause_.end, item.end);
            isBegun_ = isBegun_ || item.word != Word::Colon;
        }
        begin(Word::None);
        return std::move(clauses_);
    }

private:
    /// Of several separators in a row, a word says more than a comma.
    void begin(Word opener) {
        if (isBegun_)
            clauses_.push_back(std::move(clause_));
        else if (opener > Word::But && isOneOf(clause_.opener, {Word::And, Word::Then, Word::But}))
            opener = clause_.opener;
        clause_ = {.opener = opener};
        isBegun_ = isNegating_ = false;
        link_ = Word::None;
    }

    /// The next item that says anything.
    [[nodiscard]] const Mention& ahead() const {
        static const Mention beyond{{Word::None}};
        for (size_t index = at_ + 1; index < std::min(items_.size(), at_ + 5); ++index)
            if (!isOneOf(items_[index].word, {Word::Filler, Word::Now, Word::Too, Word::Indefinite, Word::Foreign}))
                return items_[index];
        return beyond;
    }

    [[nodiscard]] Word before() const { return at_ == 0 ? Word::None : items_[at_ - 1].word; }
    [[nodiscard]] bool gathers() const { return grammar_.gathering.contains(clause_.verb); }

    /// "Accept Frost and Moss at Izar" is one clause.
    [[nodiscard]] bool listsPlayers() const {
        const bool actsNext =
            at_ + 2 < items_.size() &&
            isOneOf(items_[at_ + 2].word, {Word::Verb, Word::Is, Word::Other, Word::Not, Word::Possessive});
        return gathers() && isOneOf(items_[at_].word, {Word::And, Word::Comma}) && ahead().isPlayer() && !actsNext;
    }

    /// Whether it has all that an order needs, so that more of the same begins another.
    [[nodiscard]] bool isWhole() const {
        if (clause_.verb == verb::Hold || clause_.verb == verb::HoldFire)
            return !clause_.subjects.isEmpty();
        if (clause_.verb == verb::None)
            return clause_.things() > 0 && (!clause_.subjects.isEmpty() || clause_.object(Word::Number) != nullptr ||
                                            isOneOf(clause_.objects.last().link, {Word::To, Word::Arrow}));
        return clause_.things() - leadingThings_ >= (grammar_.pairing.contains(clause_.verb) ? 2 : 1);
    }

    void take(const Mention& item) {
        if (endsReason(item))
            begin(Word::Comma);
        if (item.word == Word::Loses && item.value == 2 && grammar_.onLosing != verb::None &&
            (clause_.verb <= verb::Move || clause_.verb == verb::Withdraw)) {
            clause_.verbs << (clause_.verb = grammar_.onLosing);
            clause_.isWeak = false;
            clause_.note(Word::Loses);
        } else if (item.word == Word::Loses && item.value == 1 && !clause_.hasAny({Word::If, Word::OnlyIf}))
            takeVerb({{Word::Verb, item.start, item.end, verb::Retreat}});
        else if (item.word == Word::Verb)
            takeVerb(item);
        else if (isOneOf(item.word, {Word::It, Word::Them, Word::Me, Word::There}))
            takePronoun(item);
        else if (isMention(item.word))
            takeMention(item);
        else if (isLink(item.word))
            takeLink(item.word);
        else if (item.word == Word::Colon)
            takeColon();
        else if (item.word == Word::Other || item.word == Word::Unspecified ||
                 (item.word == Word::Messages && !clause_.has(Word::Cancel)))
            takeUnknown(item);
        else if (item.word == Word::Is ||
                 (item.word == Word::Possessive && !isOneOf(before(), {Word::Other, Word::Now, Word::Filler})))
            takeCopula(item);
        else if (item.word == Word::Not)
            takeNegation(item);
        else
            takeColour(item);
    }

    void takeUnknown(const Mention& item) {
        // "…to cover the corvette."
        if (before() == Word::To && link_ == Word::To && (clause_.verb != verb::None || isWhole()) &&
            ahead().word != Word::At && !gathers()) {
            begin(Word::None);
            clause_.note(Word::Reason);
        }
        if (isNegating_)
            isLooselyNegating_ = true;
        // "I mulled over…"
        if (before() == Word::Me && item.isPast && clause_.verb == verb::None && clause_.subjects.isEmpty())
            clause_.note(Word::Earlier);
        if (item.word != Word::Other)
            clause_.note(item.word == Word::Messages ? Word::Formality : item.word);
        if (clause_.verb != verb::None || !clause_.objects.isEmpty() || link_ != Word::None) {
            ++clause_.unknownAfter;
        } else if (!clause_.subjects.isEmpty() || clause_.hasAny({Word::It, Word::Them})) {
            clause_.isPast =
                clause_.isPast || (item.isPast && clause_.unknownBetween == 0 && !isPassive_ && before() == Word::Name);
            ++clause_.unknownBetween;
        } else {
            clause_.unknownStart = clause_.unknownBefore++ == 0 ? item.start : clause_.unknownStart;
            clause_.unknownEnd = item.end;
        }
    }

    void takeLink(Word link) {
        if (link == Word::Except && clause_.verb == verb::Pass) {
            begin(Word::But);
            return;
        }
        // "To the gap at G5" goes there, and "next to the TIE at G5" does not.
        const bool refines = link == Word::At && isOneOf(link_, {Word::To, Word::Arrow, Word::Near, Word::Via,
                                                                 Word::Toward, Word::InsteadOf, Word::From});
        // "…for the cover of the asteroid."
        const bool qualifies = link == Word::Of && before() == Word::Other &&
                               (isOneOf(link_, {Word::To, Word::For, Word::At, Word::Near, Word::Toward}) ||
                                (link_ == Word::None && clause_.verb != verb::None && clause_.verb <= verb::Engage &&
                                 clause_.things() == 0)) &&
                               ahead().isPlace();
        const bool isGenitive = link == Word::Of && before() == Word::Verb && clause_.verb == verb::Attack &&
                                !clause_.isWeak && (ahead().isPlace() || !ahead().enemies.isEmpty());
        if (!refines && !qualifies && !isGenitive && !(link == Word::To && link_ == Word::InsteadOf))
            link_ = link;
        if (link == Word::InsteadOf)
            clause_.note(Word::Instead);
    }

    void takeColon() {
        const bool isLast = at_ + 1 == items_.size();
        const bool isBareVerb = clause_.verb != verb::None && clause_.subjects.isEmpty() && clause_.things() == 0;
        const bool hedges =
            clause_.hasAny({Word::If, Word::OnlyIf, Word::Later, Word::Earlier, Word::Otherwise, Word::Is,
                            Word::Undecided, Word::Maybe, Word::Not, Word::Reason, Word::Cancel});
        const Mention subject = clause_.subjects.value(0);
        const bool listsUnits =
            (!ahead().own.isEmpty() ||
             (subject.isPlural && ((ahead().word == Word::At && clause_.verb == verb::None) ||
                                   (ahead().isPlace() && !board_.ownAt(ahead().hex).isEmpty())))) &&
            (clause_.verb == verb::Move || (clause_.verb <= verb::Withdraw &&
                                            (subject.isAll || subject.isPlural || subject.word == Word::Everything ||
                                             (subject.own.isEmpty() && !subject.enemies.isEmpty()))));
        clause_.endsInColon =
            isLast || listsUnits || isBareVerb || hedges || (!clause_.objects.isEmpty() && !gathers());
        clause_.note(Word::Colon);
        if (clause_.endsInColon && !isLast && link_ != Word::Winner && link_ != Word::Named && !gathers())
            begin(Word::Colon);
    }

    void takeCopula(const Mention& item) {
        const Mention& next = ahead();
        // "…takes the spot."
        if (item.word == Word::Is && item.value == 0 && clause_.verb != verb::None && !isWhole() &&
            isOneOf(before(), {Word::Filler, Word::Indefinite, Word::Foreign})) {
            takeUnknown({{Word::Other, item.start, item.end}});
            return;
        }
        // "My only order is Word to H8", "the Knife has another stab at the Wren."
        const auto wordAt = [&](size_t step) {
            return at_ + step < items_.size() ? items_[at_ + step].word : Word::None;
        };
        if ((item.value == 2 && clause_.isEmpty() && clause_.unknownWords() == 0 &&
             !items_[std::min(at_ + 1, items_.size() - 1)].own.isEmpty() && wordAt(2) == Word::To && isBegun_ &&
             clause_.start < item.start) ||
            (item.value == 0 && wordAt(1) == Word::Indefinite && wordAt(2) == Word::Other && wordAt(3) == Word::At &&
             !clause_.subjects.isEmpty() && !isWhole()))
            return;
        // "It is Gale the winner", "the Destroyer is B5 to C6."
        if (next.link == Word::Winner ||
            (item.value == 2 && next.isPlace() && at_ + 2 < items_.size() && items_[at_ + 2].word == Word::Arrow))
            return;
        // "…and then it's C9", "this turn it's Vic to D6."
        if (item.value != 1 && before() == Word::It && clause_.verb == verb::None && clause_.objects.isEmpty() &&
            clause_.subjects.isEmpty() && item.word == Word::Possessive &&
            ((next.isPlace() && next.named == nullptr && clause_.opener == Word::And) ||
             (!next.own.isEmpty() && at_ + 2 < items_.size() && items_[at_ + 2].word == Word::To)))
            return;
        if (next.word == Word::Verb && next.value != verb::Peace) {
            if (isWhole() && !gathers())
                begin(Word::None);
            clause_.note(Word::Earlier, clause_.has(Word::Earlier) || item.value == 1);
            // "Everybody is coming to Vega."
            if (clause_.subjects.value(0).word == Word::Everything && clause_.subjects.first().value == 0 &&
                next.value == verb::Move && next.isWeak)
                clause_.note(Word::Is);
            isPassive_ = item.value == 2;
            return;
        }
        // "The target is E6", "we are allies", "the fallback at Vega is to wait."
        if (item.value != 1 &&
            (next.word == Word::Verb || gathers() || clause_.verb == verb::Peace || clause_.verb == verb::War ||
             (item.value == 2 && clause_.verb != verb::None && !isWhole() &&
              !(next.word == Word::Other && (wordAt(2) == Word::None || isSeparator(wordAt(2)))))))
            return;
        // "TIE B is ordered to E5."
        if (item.value == 2 && next.word == Word::To && clause_.verb == verb::None && !isWhole() &&
            std::ranges::any_of(std::span(items_).subspan(at_ + 1).first(std::min<size_t>(3, items_.size() - at_ - 1)),
                                &Mention::isPlace))
            return;
        if (isWhole() && isMention(before()) && item.value == 1)
            clause_.note(Word::Earlier);
        else if (isWhole() && isMention(before()) && item.value > 0)
            clause_.note(Word::Maybe);
        else if (isWhole())
            begin(Word::None);
        clause_.note(Word::Is);
        clause_.copulaStart = item.start;
        clause_.note(Word::Asks, clause_.has(Word::Asks) || !isBegun_);
    }

    void takeNegation(const Mention& item) {
        // "Saving for an MC80 on J12" pays for it.
        const auto rest = std::span(items_).subspan(at_).first(std::min<size_t>(6, items_.size() - at_));
        if (item.value == 2 && ahead().word == Word::For && std::ranges::any_of(rest, &Mention::isPlace)) {
            takeVerb(
                {{.word = Word::Verb, .start = item.start, .end = item.end, .value = verb::Build, .isWeak = true}});
            return;
        }
        const Word next = ahead().word;
        const bool opensAfterthought = !isBegun_ && !clauses_.empty() && !clauses_.back().isEmpty() && item.value == 0;
        const bool isNamedAlone = isMention(next) || isLink(next);
        const bool isPaired = clause_.verb == verb::None && item.value == 0 && clause_.hasPlace() && ahead().isPlace();
        if (isPaired || ((isWhole() || opensAfterthought) && isNamedAlone && (isWhole() || endsBeforeAVerb()))) {
            link_ = Word::InsteadOf;
            return;
        }
        if (isWhole())
            begin(Word::None);
        clause_.note(Word::Not);
        clause_.negationStart = item.start;
        clause_.isBluntlyNegated = item.value == 1 && next != Word::Verb;
        clause_.isNegated = clause_.verb != verb::None;
        isNegating_ = true;
        isLooselyNegating_ = false;
    }

    /// Whether the rest of this clause is one mention and no verb: ", not F3".
    [[nodiscard]] bool endsBeforeAVerb() const {
        int mentions = 0;
        for (size_t index = at_ + 1; index < std::min(items_.size(), at_ + 12) && !isSeparator(items_[index].word);
             ++index)
            mentions += items_[index].word == Word::Verb ? 2 : isMention(items_[index].word) ? 1 : 0;
        return mentions == 1;
    }

    void takeColour(const Mention& item) {
        static constexpr std::array fillers{Word::Filler,  Word::Filler,  Word::Please,
                                            Word::Bearing, Word::Ordinal, Word::Filler};
        Word word = item.word == Word::Filler ? fillers.at(item.value) : item.word;
        // "…to G7 in case of trouble."
        if (word == Word::If && item.value == 1 && isWhole() && !isOneOf(ahead().word, {Word::Loses, Word::Verb}))
            word = Word::Reason;
        // "Retreat if needed to E12."
        if (word == Word::If && clause_.verb == verb::Retreat && !isWhole() &&
            isOneOf(ahead().word, {Word::Expected, Word::Loses}))
            return;
        if (word == Word::Maybe && item.value == 1 && clause_.has(Word::Request))
            return;
        // "…like I said I would."
        if (word == Word::Maybe && item.value == 1 && isWhole() && !gathers() && before() == Word::Me) {
            begin(Word::None);
            word = Word::Reason;
        }
        // "…whether Mark likes it or not."
        if (word == Word::If && endsInOrNot())
            word = Word::Reason;
        if (word == Word::Unbuilt && (clause_.verb == verb::None || clause_.isWeak) && clause_.verb != verb::Finish) {
            clause_.verbs << (clause_.verb = verb::Build);
            clause_.isWeak = true;
        }
        // "The Arq had to wait" corrects nothing.
        if (word == Word::Correct && item.value == 2 && !clause_.subjects.isEmpty() && !isWhole())
            return;
        // "And can I finish the X-Wing?" asks for it to be done.
        if (word == Word::Asks && item.value == 1 &&
            (clause_.opener == Word::And || clause_.has(Word::Too) ||
             (ahead().word == Word::Verb && ahead().value >= verb::Build)))
            word = Word::Request;
        if (word == Word::Retract && item.value == 1 && ahead().word == Word::Verb && endsInNoObject())
            word = Word::Cancel;
        // "Never mind the MC30."
        if (word == Word::Retract && item.value == 1 && at_ + 2 == items_.size() && !ahead().own.isEmpty())
            word = Word::Cancel;
        if (word == Word::Ended && item.value == 1 && clause_.verb != verb::Peace)
            word =
                clause_.verb == verb::None || !isOneOf(before(), {Word::Verb, Word::Filler}) ? Word::Is : Word::Cancel;
        if (word == Word::Reason && (gathers() || (item.value == 1 && isOneOf(ahead().word, {Word::Verb, Word::Term}))))
            return;
        const bool opens =
            isOneOf(word, {Word::If, Word::OnlyIf, Word::Otherwise, Word::Reason, Word::Retract, Word::Or}) ||
            (isWhole() && isOneOf(word, {Word::Asks, Word::Request, Word::Is})) ||
            (isWhole() && isOneOf(word, {Word::Correct, Word::Cancel}) && !isSeparator(ahead().word) &&
             ahead().word != Word::None) ||
            (isWhole() && isOneOf(word, {Word::Later, Word::Earlier}) && clause_.unknownAfter > 0 &&
             before() != Word::Hex);
        if (opens && isBegun_)
            begin(Word::None);
        // "Can" asks only at the head of its clause.
        if (word == Word::Asks && (!clause_.subjects.isEmpty() || clause_.hasAny({Word::It, Word::Me})))
            return;
        clause_.note(word);
        if (word == Word::Correct && item.value == 1)
            clause_.note(Word::Amends);
        if (word == Word::Earlier && item.value == 1)
            clause_.note(Word::Mused);
        if (word == Word::Agreed && item.value == 1)
            clause_.note(Word::Me);
        if (word == Word::Retract) {
            clause_.retractsSurely = item.value == 1;
            clause_.start = item.start;
            clause_.end = item.end;
            isBegun_ = true;
            begin(Word::None);
        }
    }

    [[nodiscard]] bool endsInOrNot() const {
        for (size_t index = at_ + 1; index + 1 < std::min(items_.size(), at_ + 10) && !isSeparator(items_[index].word);
             ++index)
            if (items_[index].word == Word::Or && items_[index + 1].word == Word::Not)
                return index + 2 == items_.size() || isSeparator(items_[index + 2].word);
        return false;
    }

    /// "As Alpha is nearly dead the Gladiator finishes it": no comma says where a reason ends.
    [[nodiscard]] bool endsReason(const Mention& item) const {
        const bool isSaid =
            clause_.has(Word::Is) || clause_.things() > 0 || (clause_.has(Word::Me) && clause_.unknownWords() > 0);
        const bool isActor =
            item.word == Word::Me || (!item.own.isEmpty() && (ahead().word == Word::To || ahead().word == Word::Verb));
        return clauses_.empty() && clause_.has(Word::Reason) &&
               !clause_.hasAny({Word::Not, Word::Maybe, Word::Later}) && isSaid && isActor && link_ == Word::None &&
               before() != Word::Is && (item.word != Word::Me || (ahead().word == Word::Verb && !ahead().isPast));
    }

    /// "Cancel that build", or "cancel that build on K4", against "cancel that move ISD to H8".
    [[nodiscard]] bool endsInNoObject() const {
        for (size_t index = at_ + 1; index < std::min(items_.size(), at_ + 12) && !isSeparator(items_[index].word);
             ++index)
            if (items_[index].isPiece())
                return false;
        return true;
    }

    void takeVerb(const Mention& item) {
        // "…with your guns", "the frigate of assault", "the same corvette".
        const bool isNoun = item.isWeak && clause_.verb != verb::None && item.value <= verb::Engage &&
                            isOneOf(link_, {Word::With, Word::Of}) && !isMention(ahead().word) &&
                            ahead().word != Word::At;
        const bool isSameUnit = item.value == verb::Same && !ahead().own.isEmpty() && at_ + 2 < items_.size() &&
                                isOneOf(items_[at_ + 2].word, {Word::Verb, Word::To, Word::Arrow}) &&
                                clause_.subjects.isEmpty();
        if (isNoun || isSameUnit) {
            clause_.note(Word::It, isSameUnit || clause_.has(Word::It));
            link_ = Word::None;
            return;
        }
        const bool followsTo = link_ == Word::To && isOneOf(before(), {Word::To, Word::Filler});
        // "I want it placed on H5."
        isPassive_ = isPassive_ || (item.isPast && at_ > 1 && isOneOf(before(), {Word::It, Word::Them, Word::Name}) &&
                                    items_[at_ - 2].word == Word::Filler && items_[at_ - 2].value == filler::Wish);
        // "I dream of sending…"
        if (isOneOf(link_, {Word::Near, Word::Of}) && before() == link_ && !clause_.has(Word::Earlier) &&
            clause_.verb == verb::None && clause_.objects.isEmpty() && item.value <= verb::Engage)
            clause_.note(Word::Maybe);
        // "Too risky to move…" only speaks of an order.
        if (followsTo && clause_.verb == verb::None && clause_.subjects.isEmpty() && clause_.objects.isEmpty() &&
            !clause_.has(Word::If) && clause_.unknownBefore > 0 && at_ > 1 && items_[at_ - 2].word == Word::Other)
            clause_.note(Word::Maybe);
        if (item.value == verb::Same && clause_.verb != verb::None && !isWhole()) {
            clause_.objects << Mention{{Word::It, item.start, item.end}};
            return;
        }
        const bool isPlaced = clause_.verb == verb::None && !clause_.objects.isEmpty() &&
                              isOneOf(clause_.objects.last().link, {Word::At, Word::From, Word::Near, Word::Except}) &&
                              clause_.things() == 1;
        // "…gives the corvette a broadside."
        if (item.value == verb::Attack && clause_.isWeak && clause_.verb >= verb::FirstOwn && clause_.things() == 1 &&
            !clause_.objects.first().enemies.isEmpty()) {
            clause_.verbs << (clause_.verb = verb::Attack);
            return;
        }
        // "Take Azure off my no-shoot list."
        const bool isListing = (item.value == verb::Peace || item.value == verb::War) && !item.isWeak &&
                               clause_.isWeak && clause_.subjects.isEmpty() && clause_.things() > 0 &&
                               clause_.things() == clause_.objectsWhere(&Mention::isPlayer).size() &&
                               clause_.verb <= verb::Place && clause_.verb != verb::Attack;
        if ((item.value == verb::Peace || item.value == verb::War) && clause_.things() > 0 && isTakenOff())
            clause_.note(Word::Cancel);
        if ((link_ == Word::InsteadOf || (link_ == Word::Near && grammar_.pairing.contains(item.value))) &&
            !isWhole() && clause_.verb == verb::None)
            clause_.note(Word::Reason);
        const bool isCounted = item.value == verb::Build && item.isWeak && before() == Word::Number &&
                               clause_.verb == verb::None && grammar_.countsTroops;
        // "Buy for the Victory this Ruthless Strategists."
        const bool isBought = grammar_.pairing.contains(item.value) && clause_.verb == verb::Build &&
                              clause_.things() == 1 && clause_.objects.last().link == Word::For;
        if (isWhole() && !isPlaced && !isListing && !isCounted && !isBought &&
            !(gathers() && !grammar_.gathering.contains(item.value))) {
            const bool isPurpose = (followsTo || isOneOf(link_, {Word::For, Word::InsteadOf})) &&
                                   clause_.verb != verb::Hold && item.value != verb::Build;
            begin(Word::None);
            clause_.note(Word::Reason, isPurpose);
            clause_.note(Word::To, isPurpose);
        }
        if (clause_.has(Word::If) && clause_.hasAny({Word::Loses, Word::Expected}) && !followsTo &&
            !(before() == Word::Expected && items_[at_ - 1].value == 1))
            begin(Word::Comma);
        clause_.verbs << item.value;
        clause_.isNegated = clause_.isNegated || (isNegating_ && !isLooselyNegating_);
        // "4 on Ruthless" buys them.
        if (grammar_.pairing.contains(item.value) && clause_.things() == 0 && clause_.object(Word::Number) != nullptr &&
            link_ != Word::None) {
            clause_.verb = verb::Build;
        } else if (outranks(item)) {
            const bool closes = clause_.verb == verb::Move && item.value == verb::Attack && followsTo;
            leadingThings_ = clause_.verb == verb::None ? clause_.things() : leadingThings_;
            clause_.verbStart = item.start;
            clause_.isPast = (item.isPast || (clause_.isPast && clause_.verb != verb::None)) && !isPassive_;
            clause_.verb = closes ? verb::Engage : item.value;
            clause_.isWeak = item.isWeak && !closes;
        }
        isPassive_ = false;
        if (item.value != verb::Build || !isOneOf(link_, {Word::To, Word::At, Word::Toward}))
            link_ = Word::None;
    }

    [[nodiscard]] bool isTakenOff() const {
        const auto isOff = [&](size_t back) {
            return at_ >= back && items_[at_ - back].word == Word::Filler && items_[at_ - back].value == filler::Off;
        };
        return isOff(1) || isOff(2);
    }

    /// Of two verbs in a row, the one that says more: "goes in for the kill", "credits go to".
    [[nodiscard]] bool outranks(const Mention& verb) const {
        const auto rank = [&](int value, bool isWeak) {
            if (grammar_.gathering.contains(value))
                return isWeak ? 7 : 8;
            if (value == verb::Move || value == verb::Hold || value == verb::Same)
                return isWeak ? 1 : 3;
            return !isWeak ? 6 : value == verb::Build || value == verb::Finish ? 4 : 2;
        };
        if (clause_.verb == verb::Move && verb.value == verb::Attack && link_ == Word::To)
            return true;
        // "Buy Ruthless Strategists" does not use them.
        if (grammar_.pairing.contains(verb.value) && clause_.verb >= verb::Build)
            return false;
        const int held = clause_.verb == verb::None ? 0 : rank(clause_.verb, clause_.isWeak);
        const int offered = rank(verb.value, verb.isWeak);
        return offered > held || (offered == held && held < 4);
    }

    void takePronoun(const Mention& item) {
        const bool opensClause = isOneOf(
            ahead().word, {Word::Verb, Word::Is, Word::Possessive, Word::Other, Word::Not, Word::Asks, Word::Maybe});
        const bool isDone = isWhole() || (item.word == Word::Me && clause_.verb != verb::None &&
                                          (!clause_.subjects.isEmpty() || clause_.has(Word::If)));
        if (link_ == Word::None && item.link == Word::None && isDone && opensClause && !gathers())
            begin(Word::None);
        const bool isActor = link_ == Word::None && item.link == Word::None && clause_.subjects.isEmpty() &&
                             (clause_.verb == verb::None || grammar_.movers.contains(clause_.verb));
        if (item.isAnother && isActor) {
            clause_.subjects << item;
        } else if (item.word == Word::Me && item.link == Word::None && link_ == Word::None && !gathers()) {
            // "Bex promised me peace" is Bex's doing.
            const bool isObject = before() == Word::Other && clause_.things() == 1 && clause_.verb == verb::None &&
                                  item.end - item.start == 2 && clause_.objects.last().isPlayer();
            clause_.note(isObject ? Word::Earlier : Word::Me);
            clause_.note(Word::Mused, isObject || clause_.has(Word::Mused));
        } else if (isActor && item.word != Word::There) {
            clause_.note(item.word, !item.isWeak || item.isAll || clause_.has(item.word));
            clause_.note(Word::All, item.isAll || clause_.has(Word::All));
        } else if (!(item.isAll && clause_.verb == verb::None)) {
            addObject(item);
        }
    }

    void addObject(Mention item) {
        item.link = item.link == Word::None ? link_ : item.link;
        // "…fights with the Destroyer."
        if (item.link == Word::With && item.own.isEmpty() && !item.enemies.isEmpty() && !item.isPlayer() &&
            clause_.things() == 0 && (clause_.verb == verb::Attack || clause_.verb == verb::Engage))
            item.link = Word::None;
        clause_.isNegated = clause_.isNegated || (isNegating_ && !isLooselyNegating_);
        (item.link == Word::InsteadOf ? clause_.rejected : clause_.objects) << item;
        clause_.endsInSubject = false;
        // "To two of the hexes", "for 10 credits on K4."
        link_ = item.word == Word::Number && link_ == Word::To ? link_ : Word::None;
    }

    void addSubject(const Mention& item) {
        clause_.endsInSubject = link_ == Word::With && (clause_.things() > 0 || clause_.object(Word::It) != nullptr ||
                                                        clause_.object(Word::Them) != nullptr);
        clause_.note(Word::With, link_ == Word::With);
        // "Sorry Rook, ISD fires" is not about Rook.
        if (clause_.verb == verb::None && clause_.objects.size() == 1 && clause_.objects.first().isPlayer())
            clause_.objects.clear();
        clause_.subjects << item;
        link_ = Word::None;
    }

    /// A hex stands for the piece on it where only a piece can stand: "F12 to F11".
    [[nodiscard]] bool standsForPiece(const Mention& item) const {
        const Mention& next = ahead();
        const bool isPlanet = item.named != nullptr;
        const bool acts = isOneOf(next.word, {Word::To, Word::Arrow}) ||
                          (!isPlanet && (next.word == Word::Colon || (next.word == Word::Asks && !isWhole()))) ||
                          (next.word == Word::Verb && (!isPlanet || next.value <= verb::Engage)) ||
                          (!isPlanet && link_ == Word::At && next.word == Word::None && at_ == 1) ||
                          (!isPlanet && clause_.verb == verb::None && clauses_.empty() && clause_.objects.isEmpty() &&
                           isOneOf(next.word, {Word::Comma, Word::And, Word::Dash, Word::Open, Word::Is, Word::Term}));
        if (clause_.verb == verb::None || (isWhole() && link_ == Word::None))
            return acts && isOneOf(link_, {Word::None, Word::At, Word::From}) &&
                   (isWhole() ? next.word != Word::Verb || !isPlanet
                              : clause_.subjects.isEmpty() && !clause_.has(Word::It));
        if (!clause_.subjects.isEmpty() || clause_.has(Word::It))
            return false;
        if (link_ == Word::With || link_ == Word::From)
            return clause_.verb <= verb::Withdraw;
        return grammar_.movers.contains(clause_.verb) && clause_.verb != verb::Place && clause_.things() == 0 &&
               isOneOf(link_, {Word::None, Word::At}) &&
               (acts || isOneOf(next.word, {Word::With, Word::From, Word::Via}));
    }

    void takeMention(Mention item) {
        if (item.isPlace() && item.hex.isSet() && standsForPiece(item)) {
            if (const QList<int> own = board_.ownAt(item.hex); !own.isEmpty()) {
                if (isWhole() && link_ == Word::None)
                    begin(Word::None);
                item.own = own;
                item.word = Word::Name;
                addSubject(item);
                return;
            }
        }
        const bool isPiece = item.word == Word::Everything || (item.word == Word::Name && item.isPiece());
        const bool actsNext = isOneOf(ahead().word, {Word::Verb, Word::Is});
        // "No changes except ISD to H8", "into the breach ISD goes to H8."
        if (!item.own.isEmpty() && clause_.subjects.isEmpty() && clause_.things() == 0 && clause_.verb == verb::None &&
            isOneOf(ahead().word, {Word::To, Word::Arrow, Word::Verb}) &&
            (link_ == Word::Except ||
             (link_ != Word::None && (isOneOf(before(), {Word::Other, Word::Colon}) ||
                                      (clause_.unknownBefore > 0 && ahead().word == Word::Verb && !ahead().isWeak &&
                                       isOneOf(link_, {Word::To, Word::At}))))))
            begin(Word::None);
        if (link_ == Word::None && isWhole() && !gathers() && item.link == Word::None &&
            (isPiece || (item.isPlayer() && actsNext)))
            begin(Word::None);
        // "…after firing Biscuit runs to G3", "…to F9 10 on the Victory."
        const bool isNextActor = !item.own.isEmpty() && item.enemies.isEmpty() && clause_.verb == verb::Attack &&
                                 clause_.things() == 0 && ahead().word == Word::Verb;
        const bool isNextSum = item.word == Word::Number && !item.isWeak && !grammar_.countsTroops &&
                               clause_.verb <= verb::Engage && isWhole() && before() == Word::Hex &&
                               isOneOf(ahead().word, {Word::At, Word::To});
        if (link_ == Word::None && (isNextActor || isNextSum))
            begin(Word::None);
        // "…and add GSD shoots E6."
        if (!item.own.isEmpty() && link_ == Word::None && clause_.isWeak && clause_.verb >= verb::Build &&
            clause_.verb <= verb::Finish && clause_.things() == 0 && ahead().word == Word::Verb && !ahead().isWeak &&
            ahead().value <= verb::Attack)
            begin(Word::None);
        if (!isPiece || !takeAsSubject(item))
            addObject(item);
    }

    bool takeAsSubject(const Mention& item) {
        const bool isOwn = !item.own.isEmpty() || item.word == Word::Everything;
        const bool isPlain = clause_.verb <= verb::Withdraw || (clause_.verb == verb::Finish && link_ == Word::With);
        const bool isCounted = clause_.object(Word::Number) != nullptr;
        const bool goesNext = isOneOf(ahead().word, {Word::To, Word::Arrow, Word::Verb});
        // "The corvette is attacked by the Arq."
        if (link_ == Word::With && clause_.verb == verb::Attack && clause_.things() == 0 && !item.own.isEmpty() &&
            clause_.subjects.size() == 1 && clause_.subjects.first().own.isEmpty() &&
            !clause_.subjects.first().enemies.isEmpty())
            clause_.objects << clause_.subjects.takeFirst();
        if (!clause_.subjects.isEmpty()) {
            // "…to F7 with the Raider on F8."
            const bool escorts = link_ == Word::With && isWhole() && clause_.verb <= verb::Move && !item.own.isEmpty();
            const bool startsOver = link_ == Word::None && clause_.verb == verb::None && goesNext && isOwn;
            if (escorts ||
                (startsOver && (clause_.unknownBetween > 0 || clause_.has(Word::Colon) || clause_.has(Word::Is))))
                begin(Word::And);
            else if (!startsOver && !(link_ == Word::With && clause_.verb <= verb::Engage && !item.own.isEmpty()))
                return false;
        } else if (link_ == Word::None) {
            const bool followsMover =
                (grammar_.movers.contains(clause_.verb) || (clause_.verb == verb::Same && isOwn)) &&
                clause_.things() == 0 && !clause_.hasAny({Word::It, Word::Them}) && !item.isForeign &&
                (isOwn || (!item.types.isEmpty() &&
                           !(clause_.isWeak && (clause_.verb >= verb::FirstOwn ||
                                                (clause_.verb == verb::Move && !item.enemies.isEmpty() &&
                                                 !item.isIndefinite && !goesNext && ahead().word != Word::At)))));
            // "Fire the ISD at D8", "have a go and get the ISD to shoot."
            const bool isAimed = clause_.verb == verb::Attack && !item.own.isEmpty() && item.enemies.isEmpty() &&
                                 isOneOf(ahead().word, {Word::At, Word::To, Word::Arrow});
            if (clause_.verb != verb::None && !followsMover && !isAimed)
                return false;
        } else {
            const bool isAgent = link_ == Word::With ||
                                 (link_ == Word::Of && clause_.verb == verb::Attack && clause_.isWeak &&
                                  clause_.things() == 0 && !isCounted && item.enemies.isEmpty()) ||
                                 (link_ == Word::For && (clause_.verb != verb::None || !isCounted) &&
                                  (clause_.things() > 0 ||
                                   isOneOf(ahead().word, {Word::Colon, Word::Comma, Word::Is, Word::To, Word::Arrow})));
            const bool isSource = isOneOf(link_, {Word::From, Word::Of}) && isCounted;
            if (!isOwn || !((isAgent && isPlain) || (isSource && clause_.verb != verb::Build)))
                return false;
        }
        addSubject(item);
        return true;
    }

    const std::vector<Mention>& items_;
    const Grammar& grammar_;
    const MentionFinder& board_;
    size_t at_ = 0;
    Clauses clauses_;
    Clause clause_;
    Word link_ = Word::None;
    /// The objects that came before the verb.
    qsizetype leadingThings_ = 0;
    bool isBegun_ = false;
    bool followsAfter_ = false;
    bool isPassive_ = false;
    bool isNegating_ = false;
    bool isLooselyNegating_ = false;
};

} // namespace

Clauses cutClauses(const std::vector<Mention>& sentence, const Grammar& grammar, const MentionFinder& board) {
    return ClauseCutter(sentence, grammar, board).cut();
}

} // namespace flagplot::reading
