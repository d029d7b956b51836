#pragma once

#include "model/game/event.h"

namespace flagplot {

class Store;

/// What earlier resolutions of a turn have fixed, though they were undone. docs/dice.md gives the rules.
struct FixedDice {
    /// Empty for none.
    QString salt;
    bool wasResolved = false;
    /// Every roll that players have seen, and every other that the GM did not enter.
    KeptRolls rolls;
    /// The events that players last saw, if they saw any.
    std::optional<Events> seen;
};

FixedDice fixedDiceOf(const Store& store, int turn, const QByteArray& secret);

/// The events that have dice, in order.
Events rollsIn(Events events);
/// Which of a resolution's rolls the GM entered, by its stored details or its record. Format 1 says only whether any.
QList<int> enteredRollsOf(const QJsonObject& details, qsizetype rolls);

} // namespace flagplot
