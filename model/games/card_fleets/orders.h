#pragma once

#include "model/games/card_fleets/rules/board.h"

#include <QJsonArray>

namespace flagplot::cf {

struct Order {
    enum class Kind : quint8 { Play, Move, Attack };
    Kind kind = Kind::Move;
    /// The card that is played; or the ship's index, where the turn's new ships follow the others.
    int what = none;
    Hex hex;

    friend bool operator==(const Order&, const Order&) = default;
};

/// Plays first, and then moves and attacks as they were written.
using Orders = QList<Order>;

/// P2: pays for a card of the mover's deck, and puts its ship on the board. Ships of a simulation go without names.
void playCard(Position& position, Board& board, const Order& order, bool isNamed);
/// P2
void produce(Position& position);

/// The mover's turn as it stands after the orders so far, if every duel goes well. An order is illegal only if it
/// could not be carried out even then.
class Plan {
public:
    explicit Plan(Position position, bool isNamed = true);
    Q_DISABLE_COPY_MOVE(Plan)
    ~Plan() = default;

    /// Why the order is illegal, with its ruling; or nothing.
    [[nodiscard]] QString fault(const Order& order) const;
    /// Whether a legal move or attack depends on how an earlier duel ends.
    [[nodiscard]] bool isInDoubt(const Order& order) const;
    /// A move, or an attack if an enemy is there.
    [[nodiscard]] Order moveOf(int ship, Hex hex) const;
    /// The free home hex nearest to `goal` from which that card could end a move there; nowhere if there is none.
    [[nodiscard]] Hex siteFor(int card, Hex goal, const QList<Hex>& avoided) const;
    /// The order must be legal.
    void take(const Order& order);

    /// Its ships stand where they began to move. The board says where they end.
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Orders& orders() const { return orders_; }
    [[nodiscard]] int points() const { return position_.players[position_.mover].points; }
    [[nodiscard]] bool hasMoved(int ship) const { return moved_[ship]; }

private:
    [[nodiscard]] QString playFault(const Order& order) const;
    [[nodiscard]] QString moveFault(const Order& order) const;

    Position position_;
    Board board_;
    bool isNamed_;
    Orders orders_;
    std::vector<bool> moved_;
};

/// These take the position of a plan, which has the turn's new ships.
QString toText(const Order& order, const Position& position);
QJsonObject toJson(const Order& order, const Position& position);
/// Adds stored orders to a plan, unless one is illegal.
Status takeOrders(Plan& plan, const QJsonArray& orders);

} // namespace flagplot::cf
