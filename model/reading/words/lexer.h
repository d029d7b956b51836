#pragma once

#include "model/reading/words/names.h"
#include "model/reading/words/vocabulary.h"

#include <vector>

namespace flagplot::reading {

struct Lexeme {
    Word word = Word::Other;
    /// Where it stands in the text, with its quotes if it has any.
    int start = 0;
    int end = 0;
    /// Which verb or term, or the number.
    int value = 0;
    Hex hex;
    /// For a name. It lives as long as the lexer.
    const Named* named = nullptr;
    /// The line breaks before it: two or more make a new paragraph.
    int breaks = 0;
    bool isBulleted = false;
    bool isQuoted = false;
    bool isWeak = false;
    bool isPast = false;
};

using Lexemes = std::vector<Lexeme>;

/// Turns text into keywords, names, hexes and numbers, the longest first. A name is one lexeme, so the keywords and
/// full stops in it mean nothing. The scene and the vocabulary must outlive it.
class Lexer {
public:
    Lexer(const Scene& scene, const Vocabulary& vocabulary, const ReadingHints& hints = {})
        : scene_(scene), vocabulary_(vocabulary), names_(scene, hints) {}

    /// Adds the lexemes of a stretch of the text.
    void read(const QString& text, int start, int end, Lexemes& lexemes) const;
    [[nodiscard]] Lexemes read(const QString& text) const;
    [[nodiscard]] const Names& names() const { return names_; }
    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    class Joiner;

    const Scene& scene_;
    const Vocabulary& vocabulary_;
    Names names_;
};

/// The name that a lexeme of `Word::NewName` gives, without its quotes.
QString nameIn(QStringView text);

} // namespace flagplot::reading
