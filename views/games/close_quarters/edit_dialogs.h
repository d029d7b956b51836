#pragma once

#include "model/campaign/campaign.h"
#include "model/games/close_quarters/position.h"

class QDialog;
class QWidget;

/// The GM's last word. Each dialog takes a reason, and stores one change that can be undone.
namespace flagplot::cq {

/// For a unit or a build that is not on the board, these add it.
QDialog* unitDialog(Campaign& campaign, const Unit& unit, QWidget* parent);
QDialog* buildDialog(Campaign& campaign, const Build& build, QWidget* parent);
/// For the seat after the last, this adds a player.
QDialog* playerDialog(Campaign& campaign, int seat, QWidget* parent);
QDialog* objectiveDialog(Campaign& campaign, QWidget* parent);
QDialog* awardDialog(Campaign& campaign, int objective, QWidget* parent);
QDialog* rulesDialog(Campaign& campaign, QWidget* parent);
QDialog* mapDialog(Campaign& campaign, QWidget* parent);
QDialog* catalogueDialog(Campaign& campaign, QWidget* parent);

} // namespace flagplot::cq
