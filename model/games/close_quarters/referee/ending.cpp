#include "model/games/close_quarters/referee/turn.h"

#include <map>

namespace flagplot::cq {
namespace {

/// V1: `dealt` is the damage that each enemy did to the unit this turn.
void awardMedalsFor(Turn& turn, int index, const std::map<int, int>& dealt) {
    if (dealt.empty()) {
        turn.tell("no-medals", "V1").unit(index);
        return;
    }
    const int most = std::ranges::max_element(dealt, {}, &std::pair<const int, int>::second)->second;
    const int medals = turn.position.medalsFor(turn.unit(index).type);
    for (const auto& [seat, amount] : dealt) {
        if (amount < most)
            continue;
        Player& player = turn.position.players[seat];
        player.medals = std::min(player.medals + (player.eliminated ? 0 : medals), mostMedals);
        turn.tell(player.eliminated ? "medals-forfeit" : "medals", player.eliminated ? "V3" : "V1")
            .unit(index)
            .otherPlayer(seat)
            .with("n", medals)
            .with("damage", amount)
            .with("total", player.medals);
    }
}

QList<int> withMostMedals(const Position& position, QList<int> players) {
    int most = 0;
    for (const int player : players)
        most = std::max(most, position.players[player].medals);
    players.removeIf([&](int player) { return position.players[player].medals < most; });
    return players;
}

/// V3. `contenders` began the turn in the game.
void findWinners(Turn& turn, const QList<int>& contenders) {
    Position& position = turn.position;
    QList<int> left = contenders;
    left.removeIf([&](int player) { return position.players[player].eliminated; });
    const QList<int> leaders = withMostMedals(position, contenders);
    const auto declare = [&](const char* code, const QList<int>& winners) {
        position.winners = winners;
        for (const int player : winners)
            turn.tell(code, "V3").player(player).with("n", position.players[player].medals);
    };
    if (!leaders.isEmpty() && position.players[leaders.first()].medals >= position.settings.medalsToWin)
        declare("wins-by-medals", leaders);
    else if (left.size() == 1)
        declare("wins-alone", left);
    else if (left.isEmpty())
        declare("wins-among-fallen", leaders);
    else if (position.settings.lastTurn > 0 && position.turn >= position.settings.lastTurn)
        declare("wins-at-last-turn", withMostMedals(position, left));
}

} // namespace

void awardMedals(Turn& turn) {
    std::map<int, std::map<int, int>> dealtTo;
    for (const Damage& damage : turn.damage) {
        if (!turn.slates[damage.unit].destroyed)
            continue;
        std::map<int, int>& dealt = dealtTo[damage.unit];
        if (damage.byPlayer != none && damage.byPlayer != turn.unit(damage.unit).player)
            dealt[damage.byPlayer] += damage.amount;
    }
    for (const auto& [unit, dealt] : dealtTo)
        awardMedalsFor(turn, unit, dealt);
}

void endTurn(Turn& turn) {
    Position& position = turn.position;
    position.removeUnits([](const Unit& unit) { return unit.hp == 0; });
    PlayerSet hasShip;
    for (const Unit& unit : std::as_const(position.units))
        if (position.classOf(unit).isShip())
            hasShip.set(unit.player);
    QList<int> contenders;
    for (int player = 0; player < position.players.size(); ++player) {
        if (position.players[player].eliminated)
            continue;
        contenders << player;
        if (!hasShip[player]) {
            turn.tell("eliminated", "V2").player(player);
            for (const int unit : position.unitsOf(player))
                turn.tell("disbanded", "V2").unit(unit).with("hp", turn.unit(unit).hp);
            position.eliminate(player);
        }
    }
    findWinners(turn, contenders);
    ++position.turn;
}

} // namespace flagplot::cq
