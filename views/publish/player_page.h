#pragma once

#include "model/campaign/player_view.h"

#include <QRectF>

namespace flagplot {

/// The map as every page of a turn shows it.
struct PageMap {
    QByteArray png;
    /// The part of the board that the image covers, in board units.
    QRectF area;
};

Result<PageMap> pageMap(const Picture& picture);
/// One HTML file that needs nothing else. It holds its choices ready made, and no rule.
QByteArray playerPage(const PlayerView& own, const PageMap& map);

} // namespace flagplot
