#pragma once

#include "model/reading/words/mentions.h"

#include <bitset>

namespace flagplot::reading {

/// Who does what to what: at most one order for each of its subjects.
struct Clause {
    int start = 0;
    int end = 0;
    /// The separator before it, if there is one.
    Word opener = Word::None;
    /// It opens with "after" or "before"; or with "so".
    bool isSubordinate = false;
    bool isConsequence = false;
    int verb = verb::None;
    int verbStart = 0;
    bool isWeak = false;
    bool isPast = false;
    /// All that it holds, the one that counts among them.
    QList<int> verbs;
    /// For a clause with no verb: that of the clause before it, or of the heading above it.
    int hint = verb::None;
    bool isUnderHeading = false;
    /// Where the last order went or aimed, for a decision that names no place; `isTopicNear` if it is on this line.
    Hex topic;
    bool isTopicNear = false;
    /// The last order was the only attack so far.
    bool followsAttack = false;
    /// For a decision with a condition, or just after one: the last place that was named.
    Hex contested;
    Mentions subjects;
    Mentions objects;
    /// What it says is not meant: "F2 instead of F3".
    Mentions rejected;
    /// Its subjects are those of an earlier clause; `isDistant`, from an earlier sentence.
    bool isInherited = false;
    bool isDistant = false;
    /// It is the first thing said under a unit's name.
    bool isFirstOfBlock = false;
    /// Its subjects came last: "attack D5 with the frigate".
    bool endsInSubject = false;
    bool endsInColon = false;
    /// Unknown words: before all else, between the subject and the rest, and after that.
    int unknownBefore = 0;
    int unknownBetween = 0;
    int unknownAfter = 0;
    /// Where the first of these stand, which may be a name that nobody knows.
    int unknownStart = 0;
    int unknownEnd = 0;
    /// It says not to do this, and not merely "not" somewhere; `isBluntlyNegated`, with a "no" that may be a
    /// correction.
    bool isNegated = false;
    int negationStart = 0;
    int copulaStart = 0;
    bool isBluntlyNegated = false;
    /// It takes back what was just said; `retractsSurely`, in words that can mean nothing else.
    bool retractsSurely = false;
    /// What keeps it from being a plain order, in it or hanging over it.
    Word hedge = Word::None;
    /// That comes from a heading.
    bool isUnderHedge = false;
    /// It tells of something, or gives a reason.
    bool isRemark = false;
    std::bitset<static_cast<size_t>(Word::Other) + 1> words;

    [[nodiscard]] bool has(Word word) const { return words[static_cast<size_t>(word)]; }
    [[nodiscard]] bool hasAny(std::initializer_list<Word> any) const {
        return std::ranges::any_of(any, [&](Word word) { return has(word); });
    }
    void note(Word word, bool isThere = true) { words[static_cast<size_t>(word)] = isThere; }
    [[nodiscard]] int unknownWords() const { return unknownBefore + unknownBetween + unknownAfter; }
    /// How many of its objects are more than a number or a pronoun.
    [[nodiscard]] qsizetype things() const {
        return std::ranges::count_if(
            objects, [](const Mention& it) { return isOneOf(it.word, {Word::Name, Word::Hex, Word::Term}); });
    }
    /// Words that nobody listed stand between a unit and one thing, as a verb would: "the Cruiser squashes the Scout".
    [[nodiscard]] bool hasUnknownVerb() const {
        return verb == verb::None && unknownBetween > 0 && unknownBetween < 5 && !isDistant && unknownBefore < 3 &&
               things() == 1 && !isPast && !hasAny({Word::Me, Word::Formality, Word::Unspecified}) &&
               std::ranges::none_of(subjects, &Mention::isGuess) && std::ranges::none_of(objects, &Mention::isGuess);
    }
    [[nodiscard]] bool hasPlace() const { return std::ranges::any_of(objects, &Mention::isPlace); }
    [[nodiscard]] bool isEmpty() const { return verb == verb::None && subjects.isEmpty() && things() == 0; }
    [[nodiscard]] bool isBare() const {
        return verb == verb::None && (subjects.isEmpty() || isInherited) && things() == 0;
    }
    [[nodiscard]] Mentions objectsWhere(bool (Mention::*test)() const) const {
        Mentions found = objects;
        found.removeIf([&](const Mention& it) { return !(it.*test)(); });
        return found;
    }
    /// Null if it has none.
    [[nodiscard]] const Mention* object(Word word) const {
        const auto found = std::ranges::find(objects, word, &Mention::word);
        return found == objects.end() ? nullptr : &*found;
    }
};

using Clauses = std::vector<Clause>;

} // namespace flagplot::reading
