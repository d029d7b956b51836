#pragma once

#include "model/game/game.h"
#include "model/games/league/orders.h"

namespace flagplot::league {

/// `Best` takes the planets that it can, richest for their cost first, and gathers the rest of its mechs at the
/// front. `Random` gives any legal orders, decisions included.
Orders computerOrders(const Position& position, int seat, Skill skill, SeededRandom& random);
/// `skills` are by seat; a seat that has none plays its best.
Playout playOut(Position position, int turns, SeededRandom& random, const QList<Skill>& skills = {});

} // namespace flagplot::league
