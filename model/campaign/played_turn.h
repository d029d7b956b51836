#pragma once

#include "model/game/game.h"

namespace flagplot {

enum class DiceSource : quint8 { Sealed, Entered, SameFace };

struct DiceChoice {
    DiceSource source = DiceSource::Sealed;
    /// The dice entered so far, or the one face that every die shows.
    QList<int> faces;
    QString salt;
};

/// A turn that has been resolved, or would be.
struct PlayedTurn {
    const Game* game = nullptr;
    int turn = 0;
    int rulesVersion = 0;
    StatePtr before;
    TurnResult result;
    /// The GM's edits since the turn before.
    Events edits;
    /// Which of its rolls, counted from 0, had dice that were not the campaign's sealed ones.
    QList<int> enteredRolls;
    /// Players had seen it, and it was resolved again.
    bool repeated = false;
    QString salt;
    /// Empty until the turn is finished.
    QByteArray secret;
    QByteArray commitment;
    QByteArray nextCommitment;
    /// What the next secret is derived from, beside the master secret. Empty where format 1 committed to that.
    QByteArray nextLink;

    /// Without what that seat, or everyone, may not know.
    [[nodiscard]] PlayedTurn knownTo(int seat) const;
};

/// A turn that has been worked out and not yet stored.
struct Resolution {
    PlayedTurn played;
    /// The event whose dice are still to be typed in. What follows it means nothing yet.
    std::optional<qsizetype> question;
    /// What players were told, if they have seen the turn before.
    Events published;
    QList<int> seatsWithoutSheet;
    /// The version of the file that it was worked out from.
    QVariantList basedOn;

    /// The decisions that it stops at, once every die before them is known.
    [[nodiscard]] QList<Question> openQuestions() const {
        return question ? QList<Question>() : played.result.questions;
    }
};

} // namespace flagplot
