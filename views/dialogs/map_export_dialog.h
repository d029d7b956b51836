#pragma once

#include "model/tables/campaign_view_model.h"

class QDialog;
class QWidget;

namespace flagplot {

/// Saves the map in view as PNG, SVG or PDF, or copies it. `onScreen` and `inView` are the map panel's own.
QDialog* mapExportDialog(const CampaignViewModel& viewModel, const Overlay& onScreen, const QRect& inView,
                         QWidget* parent);

} // namespace flagplot
