#pragma once

#include "model/campaign/publication.h"

#include <QMarginsF>
#include <QPageSize>

class QPagedPaintDevice;

namespace flagplot {

/// In millimetres.
constexpr QMarginsF sheetMargins(14, 12, 14, 10);

/// Each player's sheet starts on a new page. It fits whatever paper the device has.
bool printFleetSheets(QPagedPaintDevice& device, const PublicTurn& turn, const QList<PlayerTurn>& players);
Result<QByteArray> fleetSheetPdf(const PublicTurn& turn, const PlayerTurn& own, QPageSize::PageSizeId paper);

} // namespace flagplot
