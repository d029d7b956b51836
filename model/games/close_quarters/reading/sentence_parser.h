#pragma once

#include "model/games/close_quarters/reading/grammar.h"

namespace flagplot::cq {

/// Whom and what a sentence is about when it does not say.
struct Context {
    QList<Mention> units;
    /// The line that named them, and whether it said nothing else.
    int line = 0;
    bool isHeading = false;
    bool hasOrders = false;
    /// The verb of a list such as "Jump: CR90A to F4. X-Wing to B2."
    Word verb = Word::End;
    /// What stood between unit and hex in that list's first entry.
    Word link = Word::End;
};

/// Nothing, unless the whole sentence is understood.
std::optional<std::vector<Draft>> parseSentence(const Prose& prose, std::span<const Token> tokens, Context& context);
/// Takes the unit from "ISD-II: don't shoot", since the next sentence may be about it.
void noteSubject(const Prose& prose, std::span<const Token> tokens, Context& context);

} // namespace flagplot::cq
