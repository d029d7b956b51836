#pragma once

#include "model/core/hex_map.h"
#include "model/games/close_quarters/reading/words.h"

#include <span>

namespace flagplot::cq {

struct Sentence {
    /// Without its closing stop.
    std::span<const Token> tokens;
    bool closed = false;
    /// What keeps it from being a plain order: a negation, a condition or a question, in it or hanging over it.
    Word hedge = Word::End;

    [[nodiscard]] bool has(Word word) const { return std::ranges::find(tokens, word, &Token::word) != tokens.end(); }
    [[nodiscard]] bool hasVerb() const { return std::ranges::any_of(tokens, isVerb, &Token::word); }
};

/// A text, its tokens and the map that says which of them are hexes.
struct Prose {
    QString text;
    Tokens tokens;
    HexMap map;

    [[nodiscard]] QStringView view(const Token& first, const Token& last) const {
        return QStringView(text).sliced(first.start, last.end - first.start);
    }
    /// Whether this one token names a hex within the map's bounds.
    [[nodiscard]] bool isHex(const Token& token) const;
};

/// A line break ends a sentence unless the words on either side show that the line was wrapped.
std::vector<Sentence> sentencesOf(const Prose& prose);

} // namespace flagplot::cq
