#pragma once

#include "model/games/card_fleets/position.h"
#include "model/reading/phrase.h"
#include "model/reading/statements.h"

namespace flagplot::cf {

/// An order as it was written, before the rules have judged it.
struct ParsedOrder {
    enum class Kind : quint8 { Play, Move, Attack, Hold, Pass };
    Kind kind = Kind::Pass;
    int card = none;
    /// The ship's index; or `none` for a play, and for a move of the ship that was just played.
    int ship = none;
    /// A play may leave it out, and give only the `goal` that its ship moves on to.
    Hex hex;
    Hex goal;
};

/// Reads the orders in a statement. Ships are known by name, by card where that is clear, and by the hex on which they
/// begin to move.
class OrderParser {
public:
    explicit OrderParser(const Position& position);

    /// Its plays alone. They come first, since the rest of a sheet may name the ships that they make.
    [[nodiscard]] QList<ParsedOrder> plays(const Statement& statement) const;
    [[nodiscard]] Result<QList<ParsedOrder>> all(const Statement& statement) const;

private:
    class Parser;
    struct Fleet {
        Names names;
        QList<int> ships;
    };

    const Position& position_;
    Names cards_;
    Fleet own_;
    Fleet enemies_;
    std::map<Hex, int> ownAt_;
};

} // namespace flagplot::cf
