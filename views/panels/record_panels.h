#pragma once

#include "model/tables/viewpoint.h"

class QWidget;

namespace flagplot {

class MapPanel;

/// The report, with a search box. Choosing a line shows it on the map.
QWidget* reportPanel(Viewpoint& viewpoint, MapPanel& map);
/// One of the game's tables.
QWidget* tablePanel(Viewpoint& viewpoint, int index, const std::function<void()>& edit);
/// Every change, and each message as it was received.
QWidget* historyPanel(Viewpoint& viewpoint);

} // namespace flagplot
