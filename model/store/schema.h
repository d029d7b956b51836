#pragma once

#include "model/store/database.h"

namespace flagplot {

constexpr int formatVersion = 1;

void createSchema(const Database& database);
/// Looks at the file's header alone, so that a file that is no campaign is never touched.
void requireCampaignFile(const QString& path);

} // namespace flagplot
