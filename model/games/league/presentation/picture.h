#pragma once

#include "model/game/report.h"
#include "model/games/league/orders.h"
#include "model/games/league/rules/fault.h"

namespace flagplot::league {

QList<Seat> seatsOf(const Position& position);
Token tokenOf(const Position& position, const Force& force);
Picture pictureOf(const Position& position);
QList<Table> tablesOf(const Position& position);
/// The id of a planet's row.
QString planetId(const Planet& planet);
/// "on Vega", "in orbit of Vega"
QString whereText(const Position& position, const Force& force);

/// `after` is the position once the sheet has been carried out.
Overlay ordersOverlay(const Position& before, const Position& after, int seat, const Orders& orders,
                      const QList<Verdict>& verdicts);
/// Where a force can go, with the chance that each attack wins.
Overlay reachOverlay(const Position& position, const Force& force);
/// For each planet of a team, the most mechs that one other team can send against it.
Overlay threatOverlay(const Position& position, int team);
/// What it would take for a force to go to a planet: a sentence or two.
QString prospectText(const Position& position, const Force& force, int planet);

} // namespace flagplot::league
