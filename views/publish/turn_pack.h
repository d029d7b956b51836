#pragma once

#include "model/campaign/player_view.h"
#include "model/formats/zip.h"

#include <QPageSize>

namespace flagplot {

class Progress;

/// Every file of a turn's pack, under public/ and players/NAME/. They are made on all cores.
Result<FileSet> turnPack(const Campaign& campaign, int turn, QPageSize::PageSizeId paper, const QDateTime& now,
                         Progress* progress = nullptr);
/// Writes them to a folder, and notes the turn as published. Cancelled, it does neither.
Status publishPack(Campaign& campaign, int turn, const QString& folder, QPageSize::PageSizeId paper,
                   const QDateTime& now, Progress& progress);

} // namespace flagplot
