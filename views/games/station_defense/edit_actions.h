#pragma once

#include "model/tables/campaign_view_model.h"

class QAction;
class QWidget;

namespace flagplot::sd {

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent);

} // namespace flagplot::sd
