#include "model/reading/sheets/text_reader.h"

#include "model/core/text.h"
#include "model/reading/clauses/clause_cutter.h"
#include "model/reading/clauses/clause_joiner.h"
#include "model/reading/clauses/passages.h"
#include "model/reading/sheets/context.h"
#include "model/reading/sheets/corrections.h"
#include "model/reading/sheets/leftovers.h"

namespace flagplot::reading {
namespace {

/// Nobody writes a longer one, and what hangs over its parts could not be followed.
constexpr size_t longestSentence = 4'000;

/// "After firing on J9, the frigate moves."
void lendSubjectBack(Clauses& clauses) {
    if (clauses.size() < 2)
        return;
    Clause& first = clauses[0];
    const Clause& next = clauses[1];
    if (first.isSubordinate && first.subjects.isEmpty() && first.verb != verb::None && first.verb <= verb::Withdraw &&
        !first.isPast && first.unknownBefore == 0 && next.opener == Word::Comma &&
        !next.subjects.value(0).own.isEmpty())
        first.subjects = next.subjects;
}

/// Whether a clause would be an order but for what hangs over it, and so is for the GM to settle.
bool soundsLikeAnOrder(const Clause& clause, const Interpretation& meant) {
    const bool namesUnit = !clause.isInherited && !clause.subjects.isEmpty();
    const bool namesOwn = namesUnit && !clause.subjects.first().own.isEmpty();
    const bool hasHex =
        std::ranges::any_of(clause.objects, [](const Mention& it) { return it.isPlace() && it.named == nullptr; });
    // Players muse about the next turn, and ask about the rules.
    if (clause.hedge == Word::Later && !clause.isUnderHedge)
        return !clause.isRemark && !meant.options.isEmpty() && clause.hasPlace() &&
               (namesOwn || clause.verb == verb::Build || !clause.has(Word::Later)) && !clause.has(Word::Maybe);
    if (clause.hedge == Word::Question &&
        ((clause.verb == verb::None && clause.has(Word::Is)) ||
         (clause.subjects.isEmpty() && !hasHex && clause.verb <= verb::Withdraw && clause.isWeak)))
        return false;
    if (clause.isNegated && clause.verb == verb::Attack && !clause.isRemark && clause.things() == 1 &&
        clause.objects.last().isPlayer() && clause.objects.last().start > clause.verbStart &&
        clause.hedge != Word::Later)
        return true;
    if (clause.hedge == Word::Maybe && !clause.isWeak && clause.verb != verb::None && clause.verb <= verb::Attack &&
        !clause.isRemark && (clause.has(Word::Request) || clause.verbStart == clause.start))
        return true;
    // "Same as last turn for the X-wings", and "buy some mechs", whatever else is said.
    const auto isOwn = [](const Mention& it) { return it.word == Word::Name && !it.own.empty(); };
    if ((clause.has(Word::Vague) && clause.hedge != Word::Question && !clause.isInherited &&
         std::ranges::any_of(clause.subjects + clause.objects, isOwn)) ||
        (clause.verb == verb::Build && !clause.isWeak && !clause.isPast && !clause.isNegated &&
         clause.verbStart == clause.start && clause.hedge != Word::Later && !meant.question.isEmpty()))
        return true;
    // A bare condition orders nothing itself: "if the Arq moves to F9".
    if (clause.has(Word::If) && clause.verbs.size() == 1 && !clause.hasAny({Word::Is, Word::Loses, Word::Expected}) &&
        clause.unknownBefore + clause.unknownBetween == 0 &&
        (namesUnit || clause.hasAny({Word::It, Word::Them, Word::Me})))
        return false;
    if (clause.hedge == Word::Not && !namesUnit && !hasHex && (clause.verb == verb::None || clause.things() == 0))
        return false;
    if (clause.has(Word::Vague) && clause.hedge != Word::Question && clause.hedge != Word::Earlier && !clause.isRemark)
        return true;
    if (clause.has(Word::Undecided) && !clause.has(Word::Reason) &&
        (((!clause.isWeak || clause.verbs.contains(verb::Attack)) && clause.verb != verb::None) ||
         std::ranges::any_of(clause.objects, [](const Mention& it) { return !it.own.isEmpty(); })))
        return true;
    if (!meant.options.isEmpty() && (clause.verb != verb::None || !clause.isRemark))
        return true;
    if (clause.verbs.count(verb::Build) > 0 && clause.has(Word::Undecided) &&
        !clause.hasAny({Word::Not, Word::Reason}) && !clause.isPast)
        return true;
    if (clause.isRemark || clause.isPast)
        return hasHex && !clause.isRemark;
    if (hasHex ||
        (namesOwn && clause.hasAny({Word::Maybe, Word::Undecided}) && !clause.isNegated && clause.verb != verb::Hold))
        return true;
    if (clause.verb == verb::Build && clause.hedge != Word::Question && !clause.isNegated &&
        (clause.has(Word::Undecided) || clause.has(Word::Unspecified)))
        return true;
    return clause.verb != verb::None && clause.verb != verb::Hold &&
           (namesUnit ? namesOwn
                      : clause.isInherited && !clause.isDistant && (!clause.isWeak || clause.isFirstOfBlock));
}

class TextReader {
public:
    TextReader(const QString& text, int message, const Readers& readers, DraftSheet& sheet)
        : text_(text), readers_(readers), game_(readers.game), grammar_(game_.vocabulary().grammar()),
          context_(game_.scene()), leftovers_(reading_), corrections_(text, message, game_, sheet, reading_) {}

    TextReading read(const Lexemes& lexemes) {
        const std::vector<Sentence> sentences = sentencesOf(text_, lexemes);
        Passages passages(text_, sentences, game_.scene().addressee.turn);
        bool wasOpen = false;
        for (const Sentence& sentence : sentences) {
            corrections_.beginSentence();
            context_.beginSentence(sentence);
            if (sentence.lexemes.size() > longestSentence) {
                reading_.queries << Query{sentence.lexemes.front().start, sentence.lexemes.back().end,
                                          Text::tr("It is too long for one sentence.")};
                continue;
            }
            std::vector<Mention> mentions = readers_.finder.find(text_, sentence.lexemes);
            passages.date(mentions);
            // "In that case" is a condition only where there is a case.
            for (Mention& it : mentions)
                if (it.word == Word::If && it.value == 2 && !wasOpen)
                    it = {{Word::Filler, it.start, it.end}};
            wasOpen = sentence.isQuestion || std::ranges::any_of(mentions, [](const Mention& it) {
                          return it.word >= Word::If && it.word <= Word::Undecided;
                      });
            Clauses clauses = joinClauses(cutClauses(mentions, grammar_, readers_.finder), grammar_);
            const Reach reach = markHedges(clauses, sentence.isQuestion, grammar_);
            passages.apply(sentence, clauses, reach, !reading_.understood.isEmpty());
            readSentence(clauses, reach.isBack && (!sentence.opensParagraph() || &sentence == &sentences.back())
                                      ? reach.hedge
                                      : Word::None);
        }
        corrections_.finish();
        leftovers_.finish(corrections_.drafts());
        corrections_.doubtEliminations();
        leftovers_.sweep(lexemes);
        std::tie(reading_.otherTurn, reading_.otherTurnOffset) =
            std::pair{passages.otherTurn, passages.otherTurnOffset};
        return reading_;
    }

private:
    void readSentence(Clauses& clauses, Word reachesBack) {
        isAlone_ = clauses.size() == 1;
        lendSubjectBack(clauses);
        bool isCancelling = false;
        for (Clause& clause : clauses) {
            context_.complete(clause, text_);
            if (isSomebodyElses(clause))
                clause.hedge = Word::Foreign;
            Drafts drafts;
            QList<int> actors;
            if (isCancelling && clause.hedge == Word::None) {
                cancel(clause);
            } else if (clause.has(Word::Cancel) && clause.endsInColon && clause.isBare() &&
                       clause.hedge == Word::None) {
                isCancelling = true;
            } else if (clause.hedge != Word::None && !(clause.isEmpty() && clause.has(Word::Retract))) {
                readHedged(clause);
            } else {
                raiseHedged();
                std::tie(drafts, actors) = readClause(clause);
            }
            for (const Draft& draft : actors.isEmpty() ? drafts : Drafts())
                if (draft.piece != nobody)
                    actors << draft.piece;
            if (drafts.isEmpty() && !isCancelling)
                leftovers_.watch(clause);
            if (!drafts.isEmpty() && clauses.size() > 1 && &clause == &clauses[1])
                doubtCompanion(clauses[0], clause);
            context_.remember(clause, actors, drafts, isAlone_);
        }
        if (reachesBack != Word::None && !clauses.empty())
            corrections_.doubtLastSentence(clauses.front().start, clauses.back().end, questionAbout(reachesBack));
        raiseHedged();
    }

    /// "Bertha and the ISD both fire."
    void doubtCompanion(const Clause& first, const Clause& order) {
        if (first.isBare() && first.unknownWords() == 1 && first.end == first.unknownEnd && order.opener == Word::And &&
            !order.isInherited && !order.subjects.isEmpty() && order.verb != verb::None &&
            order.subjects.first().start == order.start && !first.hasAny({Word::Me, Word::Is}))
            reading_.queries << Query{first.start, order.end, Text::tr("Which unit is meant?")};
    }

    /// "Blue: Dart to D4" quotes Blue.
    [[nodiscard]] bool isSomebodyElses(const Clause& clause) {
        const bool wasNamed = std::exchange(namesAnother_, false);
        namesAnother_ = clause.endsInColon && clause.verb == verb::None && clause.objects.size() == 1 &&
                        clause.unknownWords() == 0 && clause.objects.first().link == Word::None &&
                        clause.objects.first().isPlayer() &&
                        !clause.objects.first().players.contains(game_.scene().seat);
        return wasNamed && clause.opener == Word::Colon && !clause.isInherited && !clause.subjects.isEmpty();
    }

    [[nodiscard]] bool isAboutOthers(const Clause& clause) const {
        const Mention first = clause.objects.value(0);
        const bool namesSubject = !clause.subjects.isEmpty() && !clause.isInherited;
        const bool leads = first.link == Word::None && first.start < clause.verbStart && first.isPlayer() &&
                           !first.isPlace() && !first.players.contains(game_.scene().seat) && first.own.isEmpty() &&
                           !clause.has(Word::Me);
        // "Frost gets half the loot" and "Frost stays" may be decisions.
        const bool acts = clause.verb != verb::None && clause.verb <= verb::Place && clause.verb != verb::Hold &&
                          clause.object(Word::Term) == nullptr;
        if (namesSubject)
            return clause.subjects.first().isForeign ||
                   (acts && leads && clause.subjects.first().start > clause.verbStart);
        return acts && (leads || (clause.subjects.isEmpty() && clause.has(Word::Them) && clause.verb < verb::Build));
    }

    std::pair<Drafts, QList<int>> readClause(Clause& clause) {
        corrections_.notice(clause);
        if (corrections_.doubtByPlace(clause))
            return {};
        const bool denies = clause.isNegated || clause.hasAny({Word::Cancel, Word::Ended});
        if (denies && !clause.hasAny({Word::Reason, Word::Earlier}) &&
            (!clause.has(Word::Is) || clause.verb != verb::None)) {
            const Interpretation opposite = game_.interpretDenial(clause);
            if (opposite.isSure())
                return {corrections_.take(clause, opposite), {}};
            if (!opposite.options.isEmpty() && clause.has(Word::Ended)) {
                leftovers_.add(clause, opposite, isAlone_);
                return {};
            }
            if (clause.isNegated || clause.has(Word::Cancel)) {
                if (!corrections_.deny(clause))
                    leftovers_.addDenial(clause, clause.isBluntlyNegated || clause.has(Word::Cancel) ||
                                                         !clause.objectsWhere(&Mention::isPlayer).isEmpty()
                                                     ? interpret(clause)
                                                     : Interpretation());
                return {};
            }
        }
        clause.isRemark = clause.isRemark || clause.isPast || isAboutOthers(clause);
        if (clause.verb == verb::Pass && clause.things() + clause.unknownAfter + clause.unknownBefore == 0 &&
            !clause.isRemark) {
            reading_.passes = true;
            reading_.understood.append({clause.start, clause.end});
        }
        if (const std::optional<Drafts> changed = clause.isRemark ? std::nullopt : corrections_.patch(clause))
            return {*changed, {}};
        if (clause.has(Word::First) && clause.verb == verb::None && clause.objects.isEmpty() &&
            corrections_.putFirst(clause))
            return {};
        const Interpretation meant = interpret(clause);
        if (clause.isRemark || !meant.isSure()) {
            if (leftovers_.add(clause, meant, isAlone_) && !clause.isRemark)
                corrections_.doubtWhatIsCorrected(clause, reading_.queries.last());
            return {};
        }
        if (!meant.furtherOptions.isEmpty())
            leftovers_.addUnfinished(clause, meant);
        reading_.ownUnits += clause.subjects.isEmpty() ? 0 : 1;
        // "Everyone holds" is a Pass in other words.
        reading_.passes = reading_.passes || (clause.verb == verb::Hold && !clause.subjects.isEmpty());
        return {corrections_.take(clause, meant), meant.madePieces};
    }

    /// "Cancel: ISD: Jump to H8."
    void cancel(Clause& clause) {
        clause.note(Word::Cancel);
        const Interpretation meant = interpret(clause);
        if (!(meant.isSure() && corrections_.withdraw(clause, meant.options.first())) && !corrections_.deny(clause))
            leftovers_.addDenial(clause, {});
    }

    Interpretation interpret(const Clause& clause) {
        if (clause.verb == verb::Resign && !game_.allowsResigning())
            return clause.unknownWords() > 1
                       ? Interpretation()
                       : Interpretation::asking(Text::tr("Only the GM can take a player out of this game."));
        // "Everything to Vega:" heads what follows.
        const bool isHeading =
            clause.endsInColon && clause.verb == verb::None && clause.subjects.value(0).word == Word::Everything;
        return isHeading || (clause.verb == verb::None && clause.objects.isEmpty() && clause.hint == verb::None)
                   ? Interpretation()
                   : game_.interpret(clause, text_);
    }

    void readHedged(Clause& clause) {
        const bool isOthers = isAboutOthers(clause);
        clause.isRemark = clause.isRemark || isOthers;
        const bool isOwnClause = !clause.isInherited && !clause.subjects.isEmpty();
        const bool mentionsGame = isOwnClause || clause.things() > 0;
        const Interpretation meant = clause.isNegated || isOthers || (clause.isRemark && !clause.hasPlace())
                                         ? Interpretation()
                                         : interpret(clause);
        // "…, which probably kills it" adds nothing to the shot.
        const bool isEcho = clause.hedge != Word::If && clause.hedge != Word::Or &&
                            (clause.isInherited || clause.hedge == Word::Question) && meant.isSure() &&
                            corrections_.hasAll(meant.options.first());
        // Units that are not deployed are placed for their player, so "the rest wherever" needs no answer.

        const bool isLeftOpen = clause.has(Word::Undecided) && !clause.hasPlace() &&
                                (clause.verb == verb::None || clause.verb == verb::Place) && game_.scene().isSetUp;
        const bool isOrderLike = !isEcho && !isLeftOpen && soundsLikeAnOrder(clause, meant);
        if (!hedged_)
            hedged_ =
                Hedged{.query = {.start = clause.start, .question = questionAbout(clause.hedge), .isRemark = true}};
        Hedged& hedged = *hedged_;
        hedged.query.end = std::max(hedged.query.end, clause.end);
        hedged.mentionsGame = hedged.mentionsGame || mentionsGame || isOrderLike;
        hedged.query.isRemark = hedged.query.isRemark && !isOrderLike;
        hedged.query.isQuestion = clause.hedge == Word::Question;
        if (clause.hedge == Word::Question && isOrderLike && isOwnClause && !clause.has(Word::Asks))
            corrections_.noticeQuestion();
        hedged.query.mayRepeat = isOneOf(clause.hedge, {Word::Question, Word::Earlier, Word::Maybe});
        hedged.isAlternative = hedged.isAlternative || isOneOf(clause.hedge, {Word::If, Word::Or, Word::Maybe});
        if (clause.subjects.isEmpty() || !clause.subjects.first().isForeign)
            hedged.query.pieces += clause.subjects.value(0).own;
        if (!meant.options.isEmpty() && isOrderLike && hedged.meanings.size() < 12)
            hedged.meanings << meant;
        if (clause.hasAny({Word::Cancel}) || (clause.isNegated && clause.hedge == Word::If) ||
            (clause.verb == verb::Hold && clause.hedge != Word::Later))
            hedged.denials.push_back(clause);
    }

    /// Each thing that a hedged clause may mean, with all else that the sentence says and that goes with it.
    [[nodiscard]] static QList<Drafts> combinations(const QList<Interpretation>& meanings) {
        QList<Drafts> all;
        for (const Interpretation& chosen : meanings) {
            for (const Drafts& option : chosen.options) {
                Drafts& drafts = all.emplace_back();
                for (const Interpretation& other : meanings) {
                    const auto clashes = [&](const Draft& draft) {
                        return std::ranges::count(drafts + option, draft.key(), &Draft::key) > 0;
                    };
                    if (&other == &chosen)
                        drafts += option;
                    else if (other.isSure() && other.isLegal && std::ranges::none_of(other.options.first(), clashes))
                        drafts += other.options.first();
                }
            }
        }
        return all;
    }

    void raiseHedged() {
        if (!hedged_)
            return;
        Hedged hedged = *std::exchange(hedged_, {});
        Query& query = hedged.query;
        query.options = combinations(hedged.meanings);
        Drafts alternatives;
        for (const Interpretation& meant : std::as_const(hedged.meanings))
            alternatives += meant.options.size() == 1 ? meant.options.first() : Drafts();
        if (hedged.isAlternative)
            corrections_.doubtRivals(query, alternatives, hedged.denials);
        if (hedged.mentionsGame || !query.isRemark)
            reading_.queries << query;
    }

    static QString questionAbout(Word hedge) {
        switch (hedge) {
        case Word::If:
            return Text::tr("It has a condition, and the rules have no such orders. What is to be done?");
        case Word::Or:
            return Text::tr("It leaves a choice. Which is meant?");
        case Word::Later:
        case Word::Earlier:
            return Text::tr("It speaks of another turn. Is it an order for this one?");
        case Word::Not:
            return Text::tr("It has a negation. Is it an order?");
        case Word::Question:
            return Text::tr("It is a question. Is it an order?");
        case Word::Foreign:
            return Text::tr("It stands under another player's name. Is it an order?");
        default:
            return Text::tr("It does not sound final. Is it an order?");
        }
    }

    struct Hedged {
        Query query;
        QList<Interpretation> meanings;
        Clauses denials;
        bool mentionsGame = false;
        bool isAlternative = false;
    };

    const QString& text_;
    const Readers& readers_;
    Interpreter& game_;
    const Grammar& grammar_;
    TextReading reading_;
    Context context_;
    Leftovers leftovers_;
    Corrections corrections_;
    std::optional<Hedged> hedged_;
    bool namesAnother_ = false;
    bool isAlone_ = false;
};

} // namespace

TextReading readText(QString text, int message, const Readers& readers, DraftSheet& sheet) {
    Rows rows = takeTables(text, readers.lexer);
    rows += readers.game.takeForms(text);
    const Lexemes lexemes = lexemesWithRows(text, rows, readers.lexer, readers.game.vocabulary().grammar());
    return TextReader(text, message, readers, sheet).read(lexemes);
}

} // namespace flagplot::reading
