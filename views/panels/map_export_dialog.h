#pragma once

#include "model/tables/viewpoint.h"

class QDialog;
class QWidget;

namespace flagplot {

/// Saves the map in view as PNG, SVG or PDF, or copies it. `onScreen` and `inView` are the map panel's own.
QDialog* mapExportDialog(const Viewpoint& viewpoint, const Overlay& onScreen, const QRect& inView, QWidget* parent);

} // namespace flagplot
