#include "model/games/close_quarters/reading/cursor.h"

namespace flagplot::cq {

bool Cursor::accept(std::initializer_list<Word> words) {
    const bool found = std::ranges::find(words, peek()) != words.end();
    if (found)
        advance();
    return found;
}

void Cursor::skip(std::initializer_list<Word> words) {
    while (accept(words)) {
    }
}

void Cursor::skipAside() {
    if (peek() != Word::Open)
        return;
    size_t close = 1;
    while (close < rest_.size() && peek(close) != Word::Close && !prose_->isHex(rest_[close]) &&
           (!isVerb(peek(close)) || peek(close) == Word::Ruthless))
        ++close;
    if (peek(close) == Word::Close)
        advance(close + 1);
}

std::pair<Hex, size_t> Cursor::hexAhead() const {
    if (!isPartOfName(peek()) || token().quoted)
        return {};
    const size_t pieces = peek(1) == Word::Dash && peek(2) == Word::Number ? 3 : 2;
    for (const size_t count : {size_t{1}, pieces})
        if (count == 1 || peek(count - 1) == Word::Number)
            if (const auto hex = parseHex(prose_->view(rest_.front(), rest_[count - 1])))
                return {*hex, count};
    return {};
}

std::optional<Hex> Cursor::hex() {
    const auto [hex, count] = hexAhead();
    advance(count);
    return count > 0 ? std::optional(hex) : std::nullopt;
}

std::optional<Hex> Cursor::hexAfter(std::initializer_list<Word> links) {
    Cursor ahead = *this;
    const std::optional<Hex> found = ahead.accept(links) ? ahead.hex() : std::nullopt;
    if (found)
        *this = ahead;
    return found;
}

std::optional<int> Cursor::number() {
    bool fits = false;
    const int value = peek() == Word::Number ? prose_->view(token(), token()).toInt(&fits) : 0;
    advance(fits ? 1 : 0);
    return fits ? std::optional(value) : std::nullopt;
}

QString Cursor::word() {
    const QString text = textOf(rest_.first(1));
    advance();
    return text;
}

QString Cursor::textOf(std::span<const Token> tokens) const {
    if (tokens.empty())
        return {};
    const QString text = prose_->view(tokens.front(), tokens.back()).toString();
    if (tokens.size() == 1 && tokens.front().quoted)
        return text.sliced(1, text.size() - 2).replace("\"\"", "\"");
    return text.simplified();
}

Mention Cursor::name() {
    while (peek() == Word::Article && isPartOfName(peek(1)) && peek(1) != Word::Number && peek(1) != Word::Dash)
        advance();
    size_t count = 0;
    for (; isPartOfName(peek(count)); ++count) {
        const Token& next = rest_[count];
        const bool spacedDash = count > 0 && next.word == Word::Dash && next.start > rest_[count - 1].end;
        if (spacedDash || (count > 0 && prose_->isHex(next) && peek(count - 1) != Word::Possessive))
            break;
    }
    while (count > 0 && (peek(count - 1) == Word::Dash || peek(count - 1) == Word::Slash))
        --count;
    const std::span<const Token> words = rest_.first(count);
    advance(count);
    const auto mark = std::ranges::find(words, Word::Possessive, &Token::word);
    if (mark == words.end() || mark == words.begin() || mark + 1 == words.end())
        return {.name = textOf(words)};
    return {.name = textOf({mark + 1, words.end()}), .owner = textOf({words.begin(), mark})};
}

Mention Cursor::mention(std::initializer_list<Word> links) {
    if (peek() == Word::Article && hexAhead().second == 0 && isPartOfName(peek(1)))
        advance();
    if (const auto [hex, count] = hexAhead(); prose_->map.inBounds(hex) && peek(count) != Word::Possessive) {
        // A unit may be called B2.
        const bool isName = peek() == Word::UnitName && (peek(1) == Word::Colon || peek(1) == Word::At);
        if (!isName) {
            advance(count);
            return {.hex = hex};
        }
    }
    Mention found = name();
    if (found.name.isEmpty())
        return found;
    Cursor ahead = *this;
    const bool bracketed = ahead.accept({Word::Open});
    const bool linked = ahead.accept(links);
    if (!ahead.atEnd() && (linked || prose_->isHex(ahead.token()))) {
        if (const auto hex = ahead.hex(); hex && (!bracketed || ahead.accept({Word::Close}))) {
            found.hex = *hex;
            *this = ahead;
        }
    }
    return found;
}

} // namespace flagplot::cq
