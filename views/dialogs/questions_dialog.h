#pragma once

#include "model/campaign/campaign.h"

class QDialog;
class QWidget;

namespace flagplot {

/// The open questions of the turn, one at a time. Each answer is stored at once, and the dialog is accepted when none
/// is left.
QDialog* questionsDialog(Campaign& campaign, const DiceChoice& dice, QWidget* parent);

} // namespace flagplot
