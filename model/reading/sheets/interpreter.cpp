#include "model/reading/sheets/interpreter.h"

#include "model/core/text.h"

namespace flagplot::reading {
namespace {

/// More than any question lists, and a bound on the work that one clause can cause.
constexpr qsizetype mostCandidates = 40;
constexpr qsizetype mostActors = 400;

struct Actor {
    QList<int> candidates;
    /// One of "everything", which is left out if it cannot act.
    bool isOptional = false;
    /// The words leave it open, whatever the board allows.
    bool isOpen = false;
    bool mustBeLegal = false;
};

/// "All ships but the Victory."
QList<int> withoutExcepted(QList<int> pieces, const Clause& clause) {
    for (const Mention& it : clause.objects + clause.rejected)
        if (it.link == Word::Except || it.link == Word::InsteadOf)
            pieces.removeIf([&](int piece) { return it.own.contains(piece); });
    return pieces;
}

} // namespace

const QList<int>& Interpreter::ownPieces() const {
    for (int index = 0, known = static_cast<int>(ownPieces_.size()); known == 0 && index < scene_.pieces.size();
         ++index)
        if (scene_.pieces[index].owner == scene_.seat)
            ownPieces_ << index;
    return ownPieces_;
}

QString Interpreter::strangerIn(const Clause& clause, const QString& text) {
    constexpr int mostWords = 3;
    const bool isNamed = clause.subjects.size() == 1 && clause.subjects.first().word == Word::Name;
    if (isNamed && clause.subjects.first().own.isEmpty() && !clause.isInherited)
        return text.sliced(clause.subjects.first().start, clause.subjects.first().end - clause.subjects.first().start);
    if (clause.subjects.isEmpty() && clause.unknownBefore > 0 && clause.unknownBefore <= mostWords)
        return text.sliced(clause.unknownStart, clause.unknownEnd - clause.unknownStart);
    return {};
}

Interpretation Interpreter::choose(const Attempts& attempts, const QString& question) const {
    Interpretation read;
    for (const Attempt& attempt : attempts)
        if (attempt.isLegal)
            read.options << attempt.drafts;
    read.isLegal = !read.options.isEmpty();
    if (read.options.isEmpty() && attempts.size() == 1)
        read.options << attempts.first().drafts;
    if (read.options.size() != 1)
        read.question = question;
    return read;
}

Interpretation Interpreter::forEachActor(const Clause& clause, bool areGrouped, const Attempter& attempt) const {
    QList<Actor> actors;
    for (const Mention& subject : clause.subjects) {
        const bool isEverything = subject.word == Word::Everything;
        const QList<int>& pieces = isEverything && subject.own.isEmpty() ? ownPieces() : subject.own;
        const bool isGroup =
            isEverything || ((subject.isAll || (subject.isPlural && areGrouped)) && !subject.isOneOfThem);
        if (pieces.isEmpty() || pieces.size() > mostActors)
            actors << Actor{ownPieces(), false, true, true};
        else if (!isGroup)
            actors << Actor{pieces, false, subject.isOneOfThem && pieces.size() > 1, subject.isGuess()};
        else if (subject.isAll && subject.isPlural && pieces.size() == 1 && !clause.isInherited && subject.isLoose())
            actors << Actor{pieces, false, true};
        else
            for (const int piece : withoutExcepted(pieces, clause))
                actors << Actor{{piece}, isEverything || (subject.isPlural && !subject.isAll && pieces.size() > 1)};
    }
    // "It shoots I9" answers a question, and is about one unit that the board may single out.
    const bool isKnown = (clause.has(Word::It) || clause.verb == verb::Retreat) && !clause.isWeak &&
                         clause.verb != verb::None && clause.verb != verb::Move;
    std::set<int> seen;
    actors.removeIf(
        [&](const Actor& it) { return it.candidates.size() == 1 && !seen.insert(it.candidates.first()).second; });
    if (actors.isEmpty())
        actors << Actor{ownPieces(), false, (ownPieces().size() > 1 && !isKnown) || clause.unknownBefore > 0,
                        ownPieces().size() > 1};

    Interpretation read;
    Drafts settled;
    std::optional<QList<Drafts>> open;
    for (qsizetype turn = 0; turn < actors.size(); ++turn) {
        const Actor& actor = actors[turn];
        Attempts attempts;
        for (const int piece : actor.candidates.mid(0, mostCandidates))
            attempts += attempt(piece, turn, actors.size());
        const Interpretation one =
            choose(attempts, actor.candidates.size() > 1 || actor.isOpen ? Text::tr("Which unit is meant?")
                                                                         : Text::tr("Which order is meant?"));
        const bool isAudacious = actor.mustBeLegal || actor.candidates.size() > 1 ||
                                 ((clause.isWeak || clause.verb == verb::None) && clause.unknownWords() > 0);
        if (actor.isOptional && !one.isLegal)
            continue;
        if (one.isSure() && !actor.isOpen && actor.candidates.size() <= mostCandidates &&
            (one.isLegal || !isAudacious)) {
            settled += one.options.first();
            read.isLegal = read.isLegal && one.isLegal;
            read.isByElimination = read.isByElimination || actor.candidates.size() > 1;
        } else if (!open) {
            open = one.options;
            read.isLegal = one.isLegal;
            read.question = actor.isOpen  ? Text::tr("Which unit is meant?")
                            : one.isLegal ? one.question
                                          : Text::tr("Is this an order? The board allows none that fits.");
        }
    }
    if (!open && settled.isEmpty())
        return Interpretation::asking(Text::tr("Is this an order? The board allows none that fits."));
    for (const Drafts& option : open.value_or(QList<Drafts>(1)))
        read.options << settled + option;
    if (read.options.isEmpty() && !settled.isEmpty())
        read.options << settled;
    return read;
}

} // namespace flagplot::reading
