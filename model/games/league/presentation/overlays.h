#pragma once

#include "model/game/game.h"
#include "model/games/league/orders.h"
#include "model/games/league/position.h"
#include "model/games/league/rules/fault.h"

namespace flagplot::league {

QList<OverlayKind> overlayKinds();
Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last);
Overlay rulerOverlay(const Position& position, Hex from, Hex to);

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
