#include "model/games/card_fleets/computer/computer.h"

#include "model/core/seeded_random.h"
#include "model/games/card_fleets/reading/deck.h"
#include "model/games/card_fleets/referee/referee.h"

namespace flagplot::cf {
namespace {

using Kind = Order::Kind;

template <class List>
auto anyFrom(const List& list, SeededRandom& random) {
    return list.at(random.below(list.size()));
}

QList<int> affordable(const Plan& plan) {
    const Position& position = plan.position();
    QList<int> cards = position.players[position.mover].deck;
    cards.removeIf([&](int card) { return position.cards[card].cost > plan.points(); });
    return cards;
}

void chooseAtRandom(Plan& plan, SeededRandom& random) {
    const Position& position = plan.position();
    while (!position.hasShips(position.mover) || random.below(4) > 0) {
        const QList<int> cards = affordable(plan);
        const QList<Hex> sites = plan.board().freeHome(position.mover);
        if (cards.isEmpty() || sites.isEmpty())
            break;
        plan.take({Kind::Play, anyFrom(cards, random), anyFrom(sites, random)});
    }
    for (int ship = 0; ship < position.ships.size(); ++ship) {
        const QList<Hex> reach =
            position.ships[ship].player == position.mover ? plan.board().reach(position.ships[ship]) : QList<Hex>();
        if (!reach.isEmpty() && random.below(6) > 0)
            plan.take(plan.moveOf(ship, anyFrom(reach, random)));
    }
}

/// Plays its strongest cards, makes the attacks that gain strength on average, and closes in with the other ships.
class Admiral {
public:
    Admiral(Plan& plan, SeededRandom& random)
        : plan_(plan), position_(plan.position()), random_(random), seat_(position_.mover) {
        for (int ship = 0; ship < position_.ships.size(); ++ship)
            if (position_.ships[ship].player != seat_)
                enemies_ << ship;
        measureDistances();
    }

    void command() {
        playCards();
        for (int ship = 0; ship < position_.ships.size(); ++ship)
            if (position_.ships[ship].player == seat_)
                own_ << ship;
        attack();
        std::ranges::stable_sort(own_, {}, [&](int ship) { return stepsToEnemy(position_.ships[ship].hex); });
        for (const int ship : std::as_const(own_))
            if (!plan_.hasMoved(ship))
                advance(ship);
    }

private:
    struct Raid {
        double gain = 0;
        QList<int> attackers;
    };

    [[nodiscard]] int stepsToEnemy(Hex hex) const { return steps_[position_.map.indexOf(hex)]; }
    [[nodiscard]] int strengthOf(int ship) const { return position_.cardOf(position_.ships[ship]).strength; }
    [[nodiscard]] Duellist duellistOf(int ship) const { return position_.duellistOf(position_.ships[ship]); }

    /// Around the asteroids, to the nearest enemy; or to an enemy's home while none is on the board.
    void measureDistances() {
        const int far = position_.map.size();
        steps_.assign(far, far);
        std::vector<Hex> queue;
        for (const int enemy : std::as_const(enemies_))
            queue.push_back(position_.ships[enemy].hex);
        for (int seat = 0; seat < position_.players.size() && enemies_.isEmpty(); ++seat)
            if (const Player& player = position_.players[seat]; seat != seat_ && !player.eliminated)
                queue.insert(queue.end(), player.territory.begin(), player.territory.end());
        for (const Hex hex : queue)
            steps_[position_.map.indexOf(hex)] = 0;
        for (size_t next = 0; next < queue.size(); ++next) {
            const int steps = stepsToEnemy(queue[next]) + 1;
            for (const Hex near : neighbours(queue[next])) {
                if (position_.isPassable(near) && stepsToEnemy(near) == far) {
                    steps_[position_.map.indexOf(near)] = steps;
                    queue.push_back(near);
                }
            }
        }
    }

    /// It saves for its dearest card while it has a ship and no enemy is near, and keeps cheap ones for when it has
    /// not.
    void playCards() {
        const auto cost = [&](int card) { return position_.cards[card].cost; };
        while (true) {
            const QList<int> cards = affordable(plan_);
            const QList<Hex> sites = cards.isEmpty() ? QList<Hex>() : plan_.board().freeHome(seat_);
            if (sites.isEmpty())
                return;
            const int card = *std::ranges::max_element(cards, {}, cost);
            QList<Hex> front = sites;
            const int nearest =
                stepsToEnemy(*std::ranges::min_element(sites, {}, [&](Hex hex) { return stepsToEnemy(hex); }));
            front.removeIf([&](Hex hex) { return stepsToEnemy(hex) > nearest; });
            const int dearest = cost(*std::ranges::max_element(position_.players[seat_].deck, {}, cost));
            if (cost(card) < dearest && position_.hasShips(seat_) && nearest > 2)
                return;
            plan_.take({Kind::Play, card, anyFrom(front, random_)});
        }
    }

    /// The attackers, best first, as far as each adds to the strength that is gained on average.
    [[nodiscard]] Raid raidOn(int enemy, QList<int> attackers) const {
        const Duellist defender = duellistOf(enemy);
        std::ranges::stable_sort(attackers, std::greater(),
                                 [&](int ship) { return rememberedOdds(duellistOf(ship), defender).attackerWins; });
        Assault assault(defender);
        Raid best;
        double gain = 0;
        for (qsizetype count = 1; count <= attackers.size(); ++count) {
            const DuelOdds odds = assault.add(duellistOf(attackers[count - 1]));
            gain += odds.attackerWins * strengthOf(enemy) * (1.0 + 1.5 * impatience_) -
                    odds.defenderWins * worthOf(attackers[count - 1], count - 1);
            if (gain > best.gain + 0.01)
                best = {gain, attackers.first(count)};
        }
        return best;
    }

    /// From 0 to 1. It grows with the rounds, so that no stand-off lasts, but hardly for a player whom the last round
    /// would suit.
    [[nodiscard]] double impatience() const {
        const int own = position_.players[seat_].destroyed;
        const bool leads = std::ranges::count_if(position_.players, [&](const Player& it) {
                               return !it.eliminated && it.destroyed >= own;
                           }) == 1;
        return std::min(1.0, position_.round / (leads ? 200.0 : 40.0));
    }

    /// P5: what losing the ship would cost. The last one is worth the game.
    [[nodiscard]] double worthOf(int ship, qsizetype lostBefore) const {
        const bool isLast = own_.size() - attacks_ - lostBefore == 1;
        return strengthOf(ship) + (isLast ? position_.strengthOf(position_.players[seat_].deck) : 0);
    }

    void attack() {
        std::map<int, QList<int>> attackersOf;
        for (const int ship : std::as_const(own_))
            if (stepsToEnemy(position_.ships[ship].hex) <= position_.cardOf(position_.ships[ship]).speed)
                for (const Hex hex : plan_.board().reach(position_.ships[ship]))
                    if (const int enemy = plan_.board().shipAt(hex); enemy != none)
                        attackersOf[enemy] << ship;
        QList<std::pair<double, int>> targets;
        for (const auto& [enemy, attackers] : attackersOf)
            targets.emplace_back(-raidOn(enemy, attackers).gain, enemy);
        std::ranges::sort(targets);
        for (const auto& target : std::as_const(targets)) {
            QList<int> free = attackersOf[target.second];
            free.removeIf([&](int ship) { return plan_.hasMoved(ship); });
            const Raid raid = raidOn(target.second, free);
            for (const int ship : raid.attackers)
                plan_.take({Kind::Attack, ship, position_.ships[target.second].hex});
            attacks_ += raid.attackers.size();
        }
    }

    /// Nearer is better, but not within reach of an enemy that would gain by attacking.
    void advance(int index) {
        const Ship& ship = position_.ships[index];
        const int speed = position_.cardOf(ship).speed;
        QList<std::pair<const Ship*, double>> threats;
        for (const int enemy : std::as_const(enemies_)) {
            const Ship& it = position_.ships[enemy];
            if (distance(it.hex, ship.hex) > speed + position_.cardOf(it).speed || plan_.board().isInDoubt(it.hex))
                continue;
            const DuelOdds& odds = rememberedOdds(duellistOf(enemy), duellistOf(index));
            threats.emplace_back(
                &it, std::max(0.0, odds.attackerWins * strengthOf(index) - odds.defenderWins * strengthOf(enemy)));
        }
        const double caution = 3.0 * (1 - impatience_);
        const auto costOf = [&](Hex hex) {
            double cost = stepsToEnemy(hex) + random_.below(100) / 125.0;
            for (const auto& [enemy, loss] : std::as_const(threats))
                cost += distance(enemy->hex, hex) <= position_.cardOf(*enemy).speed ? caution * loss : 0;
            return cost;
        };
        Hex best = ship.hex;
        double least = costOf(best);
        for (const Hex hex : plan_.board().reach(ship, false)) {
            if (plan_.board().shipAt(hex) != none || plan_.board().isInDoubt(hex))
                continue;
            if (const double cost = costOf(hex); cost < least)
                std::tie(best, least) = std::pair(hex, cost);
        }
        if (best != ship.hex)
            plan_.take({Kind::Move, index, best});
    }

    Plan& plan_;
    const Position& position_;
    SeededRandom& random_;
    int seat_;
    double impatience_ = impatience();
    qsizetype attacks_ = 0;
    QList<int> own_;
    QList<int> enemies_;
    std::vector<int> steps_;
};

} // namespace

QList<int> chooseDeck(const Position& position, int seat, SeededRandom& random) {
    QList<int> deck;
    for (int room = position.deckLimitOf(seat); deck.size() < mostDeckCards;
         room -= position.cards[deck.last()].strength) {
        QList<int> fitting;
        for (int card = 0; card < position.cards.size(); ++card)
            if (const Card& it = position.cards[card];
                it.strength <= room && (!deck.isEmpty() || it.cost <= position.budgetOf(seat)))
                fitting << card;
        if (fitting.isEmpty())
            break;
        deck << anyFrom(fitting, random);
    }
    std::ranges::sort(deck);
    return deck;
}

void chooseOrders(Plan& plan, Skill skill, SeededRandom& random) {
    if (skill == Skill::Random)
        chooseAtRandom(plan, random);
    else
        Admiral(plan, random).command();
}

QString computerSheet(const Position& position, int seat, Skill skill, SeededRandom& random) {
    if (position.needsDeck(seat))
        return deckText(chooseDeck(position, seat, random), position.cards);
    Plan plan(position);
    if (seat == position.mover)
        chooseOrders(plan, skill, random);
    QString text;
    for (const Order& order : plan.orders())
        text += toText(order, plan.position()) + '\n';
    return text.isEmpty() ? "Pass.\n" : text;
}

Playout playOut(Position position, int rounds, SeededRandom& random, const QList<Skill>& skills) {
    for (int seat = 0; seat < position.players.size(); ++seat)
        if (position.needsDeck(seat))
            position.players[seat].deck = chooseDeck(position, seat, random);
    const int firstRound = position.round;
    std::vector<int> kills(position.cards.size());
    Playout playout;
    while (position.winners.isEmpty() && position.round - firstRound < rounds) {
        playout.turns = position.round - firstRound + 1;
        Plan plan(position, false);
        chooseOrders(plan, skills.value(position.mover, Skill::Best), random);
        playTurn(position, plan.orders(), random, nullptr, &kills);
    }
    playout.winners = position.winners;
    for (int card = 0; card < position.cards.size(); ++card)
        playout.scoreByKind[position.cards.at(card).name] = kills[card];
    return playout;
}

} // namespace flagplot::cf
