#pragma once

#include "model/game/game.h"
#include "model/games/card_fleets/orders.h"

namespace flagplot::cf {

/// A legal deck that leaves no room for another card, if there is one.
QList<int> chooseDeck(const Position& position, int seat, SeededRandom& random);
/// Gives the mover's orders to a plan that has none.
void chooseOrders(Plan& plan, Skill skill, SeededRandom& random);
QString computerSheet(const Position& position, int seat, Skill skill, SeededRandom& random);
/// Seats play their best, unless `skills` says otherwise.
Playout playOut(Position position, int rounds, SeededRandom& random, const QList<Skill>& skills = {});

} // namespace flagplot::cf
