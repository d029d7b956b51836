#pragma once

#include "model/game/map_layout.h"
#include "model/game/settings.h"
#include "model/games/card_fleets/cards.h"

namespace flagplot::cf {

constexpr const char* gameId = "card-fleets";
constexpr const char* lastingDamageId = "lasting-damage";
constexpr int mostDeckCards = 300;
constexpr int largestDeckStrength = 10'000;
constexpr int largestRating = 5000;
/// Turns, rounds, points and scores past this would not read back.
constexpr int largestCount = 100'000'000;

struct Settings {
    int deckStrength = 40;
    int production = 5;
    /// Zero for none.
    int lastRound = 60;
    /// D7: the percent of a deck that 100 points of rating are worth.
    int handicapStep = 25;

    friend bool operator==(const Settings&, const Settings&) = default;
};

SettingsTable<Settings> settingsTable();

struct Player {
    QString name;
    QString colour;
    /// In reading order.
    QList<Hex> territory;
    /// Zero if they have none.
    int rating = 0;
    /// D7: what their deck may hold beyond the limit.
    int handicap = 0;
    /// The cards that are still to be played, in the order of the set.
    QList<int> deck;
    /// Saved from earlier turns.
    int points = 0;
    /// The strength of the enemies that they have destroyed.
    int destroyed = 0;
    bool eliminated = false;

    friend bool operator==(const Player&, const Player&) = default;
};

struct Ship {
    /// Permanent: the dice are labelled with it.
    QString id;
    QString name;
    int player = 0;
    int card = 0;
    Hex hex;
    int damage = 0;

    friend bool operator==(const Ship&, const Ship&) = default;
};

struct Position {
    /// One player's turn is one turn of the campaign. A round is a turn for each.
    int turn = 1;
    int round = 1;
    int mover = 0;
    Cards cards = starterCards();
    Settings settings;
    bool lastingDamage = false;
    HexMap map;
    QList<Player> players;
    /// No two on one hex.
    QList<Ship> ships;
    QList<int> winners;

    [[nodiscard]] const Card& cardOf(const Ship& ship) const { return cards[ship.card]; }
    [[nodiscard]] Duellist duellistOf(const Ship& ship) const;
    /// P1
    [[nodiscard]] bool isPassable(Hex hex) const { return map.contains(hex) && map.at(hex) != Terrain::Asteroid; }
    /// P2: what the player has to spend when their turn comes.
    [[nodiscard]] int budgetOf(int player) const { return players[player].points + settings.production; }
    /// D7
    [[nodiscard]] int deckLimitOf(int player) const { return settings.deckStrength + players[player].handicap; }
    [[nodiscard]] int strengthOf(const QList<int>& deck) const;
    [[nodiscard]] bool hasShips(int player) const;
    [[nodiscard]] bool needsDeck(int player) const;
    [[nodiscard]] bool awaitsDecks() const;
    [[nodiscard]] QStringList playerNames() const;
    [[nodiscard]] int shipWithId(const QString& id) const;

    /// A ship with the first id and the first name that are free: "Frigate 2".
    [[nodiscard]] Ship newShip(int player, int card, Hex hex) const;

    friend bool operator==(const Position&, const Position&) = default;
};

/// An opening position with no decks. Every feature of the map becomes an asteroid, the game's only terrain.
Position positionOn(const MapLayout& layout);
/// The size of a generated map on which fleets meet within a few rounds.
int closeMapSize(int seats);

} // namespace flagplot::cf
