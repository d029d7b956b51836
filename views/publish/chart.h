#pragma once

#include "model/campaign/publication.h"
#include "views/render/theme.h"

#include <QImage>

namespace flagplot {

/// Medals and fleet points, turn by turn.
QImage scoreChart(const PublicTurn& turn, const Theme& theme);

} // namespace flagplot
