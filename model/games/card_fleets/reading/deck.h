#pragma once

#include "model/games/card_fleets/position.h"

namespace flagplot::cf {

struct DeckReading {
    /// In the order of the set.
    QList<int> cards;
    Problems problems;
    /// Writing the cards out again would then lose something.
    bool hasUnreadLines = false;
};

/// Reads a list such as "3 Frigates, Scout x2", and holds it against D7 and P5.
DeckReading readDeck(const Position& position, int seat, const QString& text);
/// One line for each kind of card.
QString deckText(const QList<int>& deck, const Cards& cards);
/// "12 cards, strength 38 of 40"
QString deckSummary(const Position& position, int seat, const QList<int>& deck);
/// D7: the extra strength that would make up for the gap to the best rated player. None for a player without a rating.
int suggestedHandicap(const Position& position, int seat);

} // namespace flagplot::cf
