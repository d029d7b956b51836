#pragma once

#include "model/reading/words/lexer.h"

namespace flagplot::reading {

struct Sentence {
    /// Without its closing stop. Never empty.
    std::span<const Lexeme> lexemes;
    bool isQuestion = false;
    /// It ends in a stop, and not just with its line.
    bool isClosed = false;

    [[nodiscard]] bool opensLine() const { return lexemes.front().breaks > 0; }
    [[nodiscard]] bool opensParagraph() const { return lexemes.front().breaks > 1; }
};

/// A line break ends a sentence unless the words on either side show that the line was wrapped.
std::vector<Sentence> sentencesOf(const QString& text, const Lexemes& lexemes);

} // namespace flagplot::reading
