#pragma once

#include "model/core/json_field.h"
#include "model/game/picture.h"
#include "model/mechanics/duel.h"

namespace flagplot::cf {

constexpr int none = -1;
constexpr int mostCardKinds = 100;
constexpr int largestCardFigure = 20;
constexpr int largestSpeed = 12;
constexpr int largestPrice = 999;
/// It leaves room for a ship's number after it.
constexpr int longestCardName = 40;

/// D1
struct Card {
    QString id;
    QString name;
    /// One of `cardArts`.
    QString art;
    Duellist figures;
    int strength = 1;
    int speed = 2;
    int cost = 1;

    friend bool operator==(const Card&, const Card&) = default;
};

using Cards = QList<Card>;

const Cards& starterCards();
/// The silhouettes that a card may show.
const QStringList& cardArts();
QStringList cardIds(const Cards& cards);
QStringList cardNames(const Cards& cards);
/// A position's `catalogue`.
Cards readCards(const JsonField& catalogue);
QJsonObject toJson(const Cards& cards);

/// A card's chance to win a duel, as attacker and as defender, averaged over every card of the set.
double duelRating(const Card& card, const Cards& among);
/// The card at full health, on no hex.
Token tokenOf(const Card& card, int seat);
QString specialName(Special special);
QString specialEffect(Special special);
/// The names of its specials.
QString specialsText(const Duellist& figures);
/// What they do.
QString effectsText(const Duellist& figures);
/// "54.1%". It says 0% or 100% only of what is certain.
QString percentText(double chance);
QString oddsText(const DuelOdds& odds);

} // namespace flagplot::cf
