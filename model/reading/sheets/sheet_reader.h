#pragma once

#include "model/game/game.h"
#include "model/reading/sheets/interpreter.h"

namespace flagplot::reading {

struct DraftedSheet {
    /// In the order of the sheet, without those that were corrected or taken back.
    Drafts drafts;
    /// Its problems, spans, doubts, `passes` and `misdirected`. The rest is for the game to fill in.
    SheetCheck check;
    /// The seat that the last message's heading names.
    int headedFor = nobody;
    /// No message holds an order, a doubt or a Pass.
    bool isBlank = true;

    [[nodiscard]] bool hasOpenDoubts() const { return std::ranges::count(check.doubts, false, &Doubt::isRemark) > 0; }
};

/// Reads a sheet and the messages that amend it. An order that merely repeats a slot is left for the game to judge.
DraftedSheet readMessages(Interpreter& game, const QList<Message>& messages, const ReadingHints& hints = {});

/// Whose orders these are: the heading's, the mover's, or theirs for whom most of them are legal.
Guess guessOrders(const GameState& state, const Addressee& addressee, const QString& text);

} // namespace flagplot::reading
