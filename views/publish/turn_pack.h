#pragma once

#include "model/campaign/publication.h"
#include "model/formats/zip.h"

#include <QPageSize>

namespace flagplot {

/// Every file of a turn's pack, under public/ and players/NAME/.
Result<FileSet> turnPack(const Campaign& campaign, int turn, QPageSize::PageSizeId paper, const QDateTime& now);
/// Replaces the folder's earlier pack whole, or leaves it whole. Nothing else in the folder is touched.
Status writePack(const FileSet& files, const QString& folder);
/// Both, and then notes the turn as published.
Status publishTurn(Campaign& campaign, int turn, const QString& folder, QPageSize::PageSizeId paper,
                   const QDateTime& now);

} // namespace flagplot
