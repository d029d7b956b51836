#include "model/games/close_quarters/reading/sentences.h"

namespace flagplot::cq {
namespace {

bool isOneOf(Word word, std::initializer_list<Word> words) {
    return std::ranges::find(words, word) != words.end();
}

/// What the sentence so far holds.
struct Gist {
    bool verb = false;
    bool unit = false;
    bool hex = false;
    bool hedge = false;
    bool building = false;
};

/// "ISD-II:", where a unit's orders begin.
bool opensWithHeading(std::span<const Token> line) {
    const auto colon =
        std::ranges::find_if_not(line.first(std::min<size_t>(line.size(), 8)), isPartOfName, &Token::word);
    return colon != line.begin() && colon != line.end() && colon->word == Word::Colon && colon->breaks == 0;
}

bool mentionsTheBoard(const Prose& prose, std::span<const Token> line) {
    for (const Token& token : line.subspan(1).first(std::min<size_t>(line.size() - 1, 4))) {
        if (token.breaks > 1 || token.word == Word::Colon)
            return false;
        if (prose.isHex(token) || isVerb(token.word) ||
            isOneOf(token.word, {Word::UnitName, Word::OtherName, Word::Friendly, Word::Enemy}))
            return true;
    }
    return false;
}

/// Whether the line that starts at `at` carries on the sentence before it.
bool isWrapped(const Prose& prose, size_t at, const Gist& gist) {
    const std::span<const Token> line = std::span(prose.tokens).subspan(at);
    const Word before = prose.tokens[at - 1].word;
    const Word after = line.front().word;
    if (line.front().bulleted || opensWithHeading(line))
        return false;
    if (isOneOf(after, {Word::Stop, Word::Colon, Word::Comma, Word::Slash, Word::Close, Word::Named}))
        return line.front().breaks == 1;
    if (isOneOf(before, {Word::Negation, Word::Condition}))
        return true;
    if (before == Word::Colon)
        return at > 1 && isOneOf(prose.tokens[at - 2].word, {Word::NoShoot, Word::Hostile});
    if (!gist.verb && !gist.unit)
        return false;
    if (isVerb(before))
        return before != Word::Hold && before != Word::HoldFire &&
               (!isVerb(after) || after == Word::Mine || after == Word::Ruthless);
    if (before >= Word::To && before <= Word::Credits)
        return true;
    if (line.front().breaks > 1)
        return false;
    if (isOneOf(before, {Word::Slash, Word::Dash, Word::Possessive, Word::Open}) || (gist.building && !gist.hex))
        return true;
    if (before == Word::Comma)
        return gist.hedge || after == Word::Enemy || after == Word::Friendly || after == Word::Condition;
    return after >= Word::To && after <= Word::Enemy && mentionsTheBoard(prose, line);
}

std::vector<Sentence> divide(const Prose& prose) {
    std::vector<Sentence> sentences;
    size_t first = 0;
    Gist gist;
    const auto end = [&](size_t last, Word stop) {
        Sentence sentence{std::span(prose.tokens).subspan(first, last - first), stop != Word::End};
        for (const Word hedge : {Word::Negation, Word::Condition})
            sentence.hedge = sentence.has(hedge) ? hedge : sentence.hedge;
        if (stop == Word::Question && sentence.hedge == Word::End)
            sentence.hedge = stop;
        if (!sentence.tokens.empty())
            sentences.push_back(sentence);
        first = sentence.closed ? last + 1 : last;
        gist = {};
    };
    for (size_t at = 0; at < prose.tokens.size(); ++at) {
        const Token& token = prose.tokens[at];
        if (token.breaks > 0 && at > first && !isWrapped(prose, at, gist))
            end(at, Word::End);
        if (token.word == Word::Stop || token.word == Word::Question) {
            end(at, token.word);
            continue;
        }
        gist.verb = gist.verb || isVerb(token.word);
        gist.unit = gist.unit || token.word == Word::UnitName;
        gist.hex = gist.hex || prose.isHex(token);
        gist.hedge = gist.hedge || token.word == Word::Condition || token.word == Word::Negation;
        gist.building = gist.building || token.word == Word::Build;
    }
    end(prose.tokens.size(), Word::End);
    return sentences;
}

/// "If it survives", "Don't", "ISD-II: unless it is hit": a hedge that opens its sentence may govern others.
bool opensWithHedge(const Sentence& sentence) {
    for (const Token& token : sentence.tokens) {
        if (token.word == Word::Condition || token.word == Word::Negation)
            return true;
        if (!isOneOf(token.word,
                     {Word::Filler, Word::And, Word::Comma, Word::Colon, Word::UnitName, Word::Article, Word::Open}))
            break;
    }
    return false;
}

/// Whether it ends with an order of its own, as "if it survives, jump to D4" does.
bool holdsAnOrder(const Prose& prose, const Sentence& sentence) {
    const auto verb = std::ranges::find_if(sentence.tokens, isVerb, &Token::word);
    if (verb == sentence.tokens.end() || sentence.tokens.back().word == Word::Colon ||
        sentence.tokens.back().word == Word::Comma)
        return false;
    return sentence.hedge == Word::Negation || verb->word == Word::Hold ||
           std::any_of(verb, sentence.tokens.end(), [&](const Token& token) { return prose.isHex(token); });
}

bool holdsAnyOf(const Prose& prose, std::span<const Token> tokens, const QStringList& words) {
    return std::ranges::any_of(
        tokens, [&](const Token& token) { return words.contains(prose.view(token, token), Qt::CaseInsensitive); });
}

/// "Let me know if…", "no rush".
bool isSmallTalk(const Prose& prose, const Sentence& sentence) {
    static const QStringList words{"you",       "anything", "anything else", "anyone",  "questions", "worries",
                                   "problem",   "rush",     "hurry",         "sure",    "reply",     "late",
                                   "sorry",     "thanks",   "wrong",         "mistake", "replace",   "replaces",
                                   "replacing", "ignore",   "change",        "changes"};
    return !sentence.has(Word::UnitName) && holdsAnyOf(prose, sentence.tokens, words);
}

/// "Actually, no", "scratch that": a negation that has nothing to deny but its neighbour.
bool isRetraction(const Prose& prose, const Sentence& sentence) {
    static const QStringList pointers{"that", "this", "these", "those", "do", "last", "one", "order", "above", "sorry"};
    return std::ranges::all_of(sentence.tokens, [&](const Token& token) {
        return isOneOf(token.word, {Word::Negation, Word::Filler, Word::Comma, Word::Colon, Word::And, Word::Article,
                                    Word::Open, Word::Close, Word::UnitName}) ||
               holdsAnyOf(prose, {&token, 1}, pointers);
    });
}

/// Whether a sentence that gives no order itself puts a condition on others, or takes them back.
bool governsOthers(const Prose& prose, const Sentence& sentence) {
    static const QStringList provisos{"only if", "but only if", "unless", "provided", "as long as"};
    if (sentence.hedge == Word::End || sentence.hedge == Word::Question || holdsAnOrder(prose, sentence))
        return false;
    const bool heads = sentence.tokens.back().word == Word::Colon;
    if (!sentence.has(Word::Condition))
        return opensWithHedge(sentence) && (isRetraction(prose, sentence) || (heads && sentence.hasVerb()));
    if (isSmallTalk(prose, sentence))
        return false;
    if (heads)
        return true;
    return (opensWithHedge(sentence) && !sentence.has(Word::Greeting)) ||
           (!sentence.hasVerb() && holdsAnyOf(prose, sentence.tokens, provisos));
}

/// A hedge that stands without an order of its own governs its neighbours.
void spreadHedges(const Prose& prose, std::vector<Sentence>& sentences) {
    for (size_t at = 0; at < sentences.size(); ++at) {
        const Sentence& sentence = sentences[at];
        const auto adjoins = [&](size_t index) {
            return index < sentences.size() && sentences[index].tokens.front().breaks < 2;
        };
        const auto govern = [&](size_t index) {
            if (sentences[index].hedge == Word::End)
                sentences[index].hedge = sentence.hedge;
        };
        if (sentence.hedge == Word::Condition && adjoins(at + 1) && sentences[at + 1].tokens.front().word == Word::And)
            govern(at + 1);
        if (!governsOthers(prose, sentence))
            continue;
        const Word last = sentence.tokens.back().word;
        if (last == Word::Colon) {
            for (size_t next = at + 1; next < sentences.size() && (next == at + 1 || adjoins(next)); ++next) {
                if (sentences[next].tokens.back().word == Word::Colon && governsOthers(prose, sentences[next]))
                    break;
                govern(next);
            }
            continue;
        }
        const bool retracts = !sentence.has(Word::Condition);
        const bool opensParagraph = at == 0 || !adjoins(at);
        if ((!sentence.closed || (opensParagraph && !retracts)) && adjoins(at + 1))
            govern(at + 1);
        if (at > 0 && (!opensParagraph || retracts || !adjoins(at + 1)) && last != Word::Comma &&
            !opensWithHeading(sentence.tokens))
            govern(at - 1);
    }
}

} // namespace

bool Prose::isHex(const Token& token) const {
    return !token.quoted && map.inBounds(parseHex(view(token, token)).value_or(Hex{}));
}

std::vector<Sentence> sentencesOf(const Prose& prose) {
    std::vector<Sentence> sentences = divide(prose);
    spreadHedges(prose, sentences);
    return sentences;
}

} // namespace flagplot::cq
