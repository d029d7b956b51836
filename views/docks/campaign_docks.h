#pragma once

#include "model/tables/campaign_view_model.h"

class QWidget;

namespace flagplot {

class MapPanel;

/// The report, with a search box. Choosing a line shows it on the map.
QWidget* reportDock(CampaignViewModel& viewModel, MapPanel& map);
/// One of the game's tables.
QWidget* tableDock(CampaignViewModel& viewModel, int index, const std::function<void()>& edit);
/// Every change, and each message as it was received.
QWidget* historyDock(CampaignViewModel& viewModel);

} // namespace flagplot
