#pragma once

#include "model/games/close_quarters/referee/chronicle.h"
#include "model/games/close_quarters/rules/fault.h"
#include "model/games/close_quarters/rules/shooting.h"

namespace flagplot::cq {

/// An order on its way through a turn.
struct Instruction {
    const Order* order = nullptr;
    int unit = none;
    Verdict verdict;
    Aim aim;

    [[nodiscard]] bool isLive(OrderKind kind) const { return order->kind == kind && verdict.stands(); }
};

struct Sheet {
    int player = 0;
    std::vector<Instruction> instructions;
    int credits = 0;
    int unitsOrdered = 0;
};

/// What a turn remembers about a unit.
struct Slate {
    int startingHp = 0;
    Hex startingHex;
    /// The enemy that its valid Shoot order aims at.
    int aimsAt = none;
    /// This turn's `Retreat to`, and that or the one kept from last turn.
    Hex newPreference;
    Hex preference;
    /// The largest unit that beat it at range, and the one that beat it in its hex.
    int beatenAtRangeBy = none;
    int beatenInHexBy = none;
    bool triedRetreat = false;
    bool destroyed = false;
    /// Secret orders that changed something, and so are no longer secret.
    PlayerSet heldFireAt;
    Hex preferenceUsed;
};

struct Damage {
    int unit = 0;
    int byPlayer = 0;
    int amount = 0;
};

/// A turn being played. Units keep their indices throughout: the destroyed leave the list only at the end.
class Turn {
public:
    Turn(const Position& start, const QList<Orders>& orders, Dice& source);
    Q_DISABLE_COPY_MOVE(Turn)
    ~Turn() = default;

    Position position;
    Board board;
    std::vector<Sheet> sheets;
    std::vector<Slate> slates;
    std::vector<Damage> damage;
    Dice& dice;
    Chronicle chronicle;

    [[nodiscard]] const Unit& unit(int index) const { return position.units[index]; }
    [[nodiscard]] Bulk bulk(int index) const { return {position.classOf(unit(index)).price, slates[index].startingHp}; }
    [[nodiscard]] bool comesBefore(int a, int b) const;
    /// Of two units, either of which may be none, the larger.
    [[nodiscard]] int larger(int a, int b) const;
    [[nodiscard]] bool hasMoved(int index) const { return unit(index).hex != slates[index].startingHex; }
    /// The units on the board for which `wanted` holds, largest first.
    [[nodiscard]] std::vector<int> largestFirstOf(const std::function<bool(int)>& wanted) const;

    Entry tell(const char* code, const char* ruling) { return chronicle.tell(code, ruling); }
    void move(int index, Hex to);
    /// Damage counts towards medals at once, and costs HP when it lands.
    void deal(int index, int amount, int byPlayer);
    [[nodiscard]] bool hasDamageToLand() const { return landed_ < damage.size(); }
    void landDamage();

private:
    size_t landed_ = 0;
};

// The steps of a turn, in order.

/// O2: finds each order's unit, and voids those that a later order replaces.
void addressOrders(Turn& turn);
/// F2 and F3. Gives the units that had to be placed for their players; `onlyFor` limits that to one player.
QList<int> setUp(Turn& turn, int onlyFor = none);
/// B1 to B4
void construct(Turn& turn);
/// O1 and O4, then every shot, jump and retreat preference against the board as construction left it.
void judgeOrders(Turn& turn);
/// C1 to C6
void fireAtRange(Turn& turn);
/// C7
void battleInSharedHexes(Turn& turn);
/// J1
void makeOwedRetreats(Turn& turn);
/// J3
void jump(Turn& turn);
/// J4
void clearHexes(Turn& turn);
/// J5
void triggerMines(Turn& turn);
/// J6
void noteOwedRetreats(Turn& turn);
/// V1
void awardMedals(Turn& turn);
/// V2 and V3. Units' indices do not survive it.
void endTurn(Turn& turn);

} // namespace flagplot::cq
