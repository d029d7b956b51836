#include "model/games/close_quarters/reading/grammar.h"

#include "model/core/text.h"
#include "model/games/close_quarters/reading/cursor.h"
#include "model/games/close_quarters/reading/sentence_parser.h"

namespace flagplot::cq {
namespace {

using enum Word;

/// Drops the "Hi all," or "My orders for turn 3:" that a sentence opens with.
std::span<const Token> withoutPreamble(const Prose& prose, std::span<const Token> tokens) {
    size_t cut = 0;
    bool greets = false;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const Word word = tokens[at].word;
        if (isVerb(word) || word == UnitName || prose.isHex(tokens[at]))
            break;
        greets = greets || word == Greeting;
        const bool numbersTurn = word == Number && at > 0 && tokens[at - 1].word == Greeting;
        if (greets && (numbersTurn || word == For || word == Comma || word == Colon ||
                       (word == Dash && at > 0 && tokens[at].start > tokens[at - 1].end)))
            cut = at + 1;
    }
    return tokens.subspan(cut);
}

bool looksLikeAnOrder(const Prose& prose, std::span<const Token> tokens) {
    bool weakSign = false;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const bool spacedHex = at > 0 && (tokens[at - 1].word == To || isVerb(tokens[at - 1].word)) &&
                               prose.map.inBounds(Cursor(prose, tokens.subspan(at)).hex().value_or(Hex{}));
        if (prose.isHex(token) || spacedHex || (isVerb(token.word) && !token.everyday))
            return true;
        const bool headsIt =
            token.word == UnitName && at + 1 < tokens.size() && (at == 0 || tokens[at + 1].word == Colon);
        const bool afterHeading = isVerb(token.word) && at > 0 && tokens[at - 1].word == Colon;
        if (headsIt || afterHeading || (weakSign && (isVerb(token.word) || token.word == UnitName)))
            return true;
        weakSign = weakSign || isVerb(token.word) || token.word == UnitName;
    }
    return false;
}

QString quote(const Prose& prose, std::span<const Token> tokens) {
    return excerpt(prose.view(tokens.front(), tokens.back()).left(400).toString());
}

/// Words in brackets may change what an order means, so the GM is shown them.
Problems unreadRemarks(const Prose& prose, std::span<const Token> tokens) {
    const auto isUnread = [&](const Token& token) {
        return token.word == Greeting || (token.word == Other && !prose.isHex(token));
    };
    for (auto open = tokens.begin();
         (open = std::ranges::find(open, tokens.end(), Open, &Token::word)) != tokens.end();) {
        const std::span<const Token> remark(open + 1, std::ranges::find(open, tokens.end(), Close, &Token::word));
        const bool namesCard = !remark.empty() && (remark[0].word == OtherName || isVerb(remark[0].word));
        if (!namesCard && std::ranges::any_of(remark, isUnread))
            return {warning(
                fill(Text::tr("The remark “%1” was not read, and the order stands without it."), quote(prose, remark)),
                open->line)};
        open = remark.end();
    }
    return {};
}

Problem notAnOrder(const Prose& prose, const Sentence& sentence) {
    const QString words = quote(prose, sentence.tokens);
    QString pattern = Text::tr("“%1” looks like an order, but was not understood. Orders read like “ISD-II: Shoot B11. "
                               "Jump to D10.” or “Build 10/54 ArqLC on I15.”");
    if (sentence.hedge == Negation)
        pattern = Text::tr("“%1” is a negation, or falls under one, and was not taken as an order. A unit does nothing "
                           "that it is not ordered to; to spare a player, write “No-shoot: NAME”.");
    if (sentence.hedge == Condition)
        pattern = Text::tr("“%1” depends on a condition or a choice, and was not taken as an order. Orders cannot have "
                           "conditions: write what the unit does.");
    if (sentence.hedge == Question)
        pattern = Text::tr("“%1” is a question, and was not taken as an order.");
    return error(fill(pattern, words), sentence.tokens.front().line);
}

} // namespace

Drafts draftOrders(const Prose& prose) {
    constexpr int worthReporting = 500;
    Drafts drafts;
    Context context;
    for (const Sentence& sentence : sentencesOf(prose)) {
        if (sentence.tokens.front().breaks > 1 && context.hasOrders)
            context = {};
        const std::span<const Token> tokens = withoutPreamble(prose, sentence.tokens);
        // The preamble of "Orders for the big one: shoot B11" may have named a unit.
        if (tokens.size() < sentence.tokens.size() &&
            sentence.tokens[sentence.tokens.size() - tokens.size() - 1].word == Colon)
            context = {};
        const bool orderLike = looksLikeAnOrder(prose, tokens) || (sentence.has(Condition) && sentence.has(UnitName));
        drafts.mentionsJumps = drafts.mentionsJumps || (orderLike && sentence.has(Jump));
        Context after = context;
        const auto orders = sentence.hedge == End ? parseSentence(prose, tokens, after) : std::nullopt;
        // "ISD-II: evade" and "ISD-II blasts them" parse as headings, but head nothing.
        const bool isHeading = !tokens.empty() && (tokens.back().word == Colon || tokens.back().word == Close);
        if (orders && (!orders->empty() || isHeading || !orderLike || tokens.size() == 1)) {
            drafts.orders.insert(drafts.orders.end(), orders->begin(), orders->end());
            if (!orders->empty() && drafts.problems.size() < worthReporting)
                drafts.problems += unreadRemarks(prose, tokens);
            context = after;
            continue;
        }
        if (orderLike && drafts.problems.size() <= worthReporting)
            drafts.problems << notAnOrder(prose, sentence);
        // What follows belongs to the unit that this sentence is about, which may no longer be the one before.
        if (!orderLike || sentence.has(UnitName) || !(isVerb(tokens.front().word) || sentence.hedge != End))
            context = {};
        noteSubject(prose, tokens, context);
    }
    drafts.mentionsJumps = drafts.mentionsJumps || std::ranges::count(drafts.orders, Jump, &Draft::verb) > 0;
    return drafts;
}

} // namespace flagplot::cq
