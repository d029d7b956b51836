#pragma once

#include "model/game/report.h"
#include "model/games/close_quarters/computer/forecast.h"
#include "model/games/close_quarters/presentation/choices.h"
#include "model/games/close_quarters/rules/odds.h"

/// Odds and forecasts, in words, tables and marks on the map. `viewer` is whose secrets may count, as for `shotOdds`.
namespace flagplot::cq {

/// Only what is impossible shows as 0%, and only what is certain as 100%.
QString percentText(double chance);

/// All the chances of a shot, in a few sentences.
QString oddsText(const Position& position, const Unit& unit, const Shot& shot, int viewer);
/// The same in one line, with the target's name.
QString oddsLine(const Position& position, const Unit& unit, const Shot& shot, int viewer);
/// One shot for each hex, at the enemy that a click on it would mean. The likeliest to kill comes first.
QList<Shot> shotsByPromise(const Board& board, const Unit& unit);
/// Its dice, and its chance of a kill if it has one: "3 · 13%".
Highlight highlightOf(const Position& position, const Unit& unit, const Shot& shot);

QString captionOf(const Forecast& forecast);
Table playersTable(const Forecast& forecast);
/// The units most in danger come first.
Table unitsTable(const Forecast& forecast);
Overlay overlayOf(const Forecast& forecast);

} // namespace flagplot::cq
