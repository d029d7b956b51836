#include "model/reading/words/sentences.h"

namespace flagplot::reading {
namespace {

/// "ISD-II:", where a unit's orders begin.
bool opensWithHeading(std::span<const Lexeme> line) {
    for (size_t at = 1; at < std::min<size_t>(line.size(), 4) && line[at].breaks == 0; ++at)
        if (line[at].word == Word::Colon)
            return true;
    return false;
}

/// Whether the line that starts at `at` carries on the sentence that started at `first`.
bool isWrapped(const QString& text, const Lexemes& lexemes, size_t first, size_t at) {
    const std::span<const Lexeme> line = std::span(lexemes).subspan(at);
    const Lexeme& before = lexemes[at - 1];
    const Lexeme& after = line.front();
    if (after.isBulleted || after.breaks > 1 || opensWithHeading(line))
        return false;
    if (isOneOf(after.word, {Word::Stop, Word::Colon, Word::Comma, Word::Slash, Word::Close, Word::Named, Word::Or,
                             Word::Possessive, Word::Winner, Word::InsteadOf}))
        return after.word != Word::Comma || text[after.start] == ',';
    if (isLink(before.word) || isOneOf(before.word, {Word::Own, Word::Foreign, Word::And, Word::If, Word::OnlyIf,
                                                     Word::Or, Word::Slash, Word::Possessive, Word::Open, Word::But}))
        return true;
    if (before.word == Word::Article || (before.word == Word::Not && before.value == 0))
        return before.value == 0;
    const bool saysMore = at - first > 1;
    // A verb alone on its line heads a list.
    if (before.word == Word::Verb && before.value != verb::Hold && before.value != verb::HoldFire &&
        before.value != verb::Pass && (saysMore || before.breaks == 0) && !before.isWeak && after.word != Word::Verb)
        return after.word == Word::Name ? after.named->things[Named::Own].isEmpty()
                                        : isMention(after.word) || isLink(after.word) || isDeterminer(after.word) ||
                                              text[after.start].isLower();
    if (before.word == Word::Number && saysMore && after.word == Word::Name && lexemes[at - 2].word == Word::Slash)
        return true;
    // Mail programs break lines at about this length, in the middle of whatever is being said.
    constexpr qsizetype wrappedLength = 58;
    const qsizetype length = QStringView(text).first(before.end).right(wrappedLength).indexOf('\n');
    const bool isFull = length < 0 && before.end >= wrappedLength;
    const bool isLowerCase = text[after.start].isLower();
    if (before.word == Word::Comma)
        return text[before.start] == ',' && (isFull || isLowerCase || after.word == Word::Foreign);
    if (isFull &&
        (isOneOf(after.word, {Word::If, Word::OnlyIf, Word::Later, Word::Hex}) || before.word == Word::Filler))
        return isLowerCase || after.word == Word::Hex || before.word == Word::Filler;
    return isLowerCase && saysMore && (isLink(after.word) || after.word == Word::Foreign);
}

} // namespace

std::vector<Sentence> sentencesOf(const QString& text, const Lexemes& lexemes) {
    std::vector<Sentence> sentences;
    size_t first = 0;
    const auto end = [&](size_t last, Word stop) {
        if (last > first)
            sentences.push_back(
                {std::span(lexemes).subspan(first, last - first), stop == Word::Question, stop != Word::None});
        first = stop == Word::None ? last : last + 1;
    };
    // "; winner Blue" belongs to the strike before it.
    const auto namesWinner = [&](size_t at) {
        const auto wordAt = [&](size_t index) { return index < lexemes.size() ? lexemes[index].word : Word::None; };
        return wordAt(at) == Word::Winner || wordAt(at + 1) == Word::Wins ||
               (wordAt(at) == Word::Name && wordAt(at + 1) == Word::Is &&
                isOneOf(wordAt(at + 2), {Word::Winner, Word::Wins}));
    };
    for (size_t at = 0; at < lexemes.size(); ++at) {
        const Lexeme& lexeme = lexemes[at];
        if (lexeme.breaks > 0 && at > first && !isWrapped(text, lexemes, first, at) && !namesWinner(at))
            end(at, Word::None);
        if ((lexeme.word == Word::Stop && !namesWinner(at + 1)) || lexeme.word == Word::Question)
            end(at, lexeme.word);
    }
    end(lexemes.size(), Word::None);
    return sentences;
}

} // namespace flagplot::reading
