#pragma once

#include "model/games/close_quarters/reading/grammar.h"

namespace flagplot::cq {

/// Reads the parts of one sentence: hexes, names and numbers. Whatever it does not find, it does not move past.
class Cursor {
public:
    Cursor(const Prose& prose, std::span<const Token> tokens) : prose_(&prose), rest_(tokens) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] Word peek(size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead].word : Word::End; }
    [[nodiscard]] const Token& token() const { return rest_.front(); }
    void advance(size_t count = 1) { rest_ = rest_.subspan(count); }
    bool accept(std::initializer_list<Word> words);
    void skip(std::initializer_list<Word> words);
    /// Passes over a remark in brackets that holds no order and no hex.
    void skipAside();

    /// On the map or off it.
    std::optional<Hex> hex();
    std::optional<Hex> hexAfter(std::initializer_list<Word> links);
    std::optional<int> number();
    /// The next token as it was typed, whatever it is.
    QString word();
    /// A name alone.
    Mention name();
    /// A name, a hex, or a name and its hex. One of the `links` may stand between the two.
    Mention mention(std::initializer_list<Word> links);

private:
    [[nodiscard]] std::pair<Hex, size_t> hexAhead() const;
    [[nodiscard]] QString textOf(std::span<const Token> tokens) const;

    const Prose* prose_;
    std::span<const Token> rest_;
};

} // namespace flagplot::cq
