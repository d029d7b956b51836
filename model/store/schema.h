#pragma once

#include "model/store/database.h"

namespace flagplot {

/// The format that this Flagplot writes.
int currentFormat();

/// Fills an empty database.
void createSchema(const Database& database);
/// Looks at the file's header alone, so that a file that is no campaign is never touched.
void requireCampaignFile(const QString& path);
/// The file's format, unless it is newer than the current one.
int versionOf(const Database& database);
/// Takes all the steps that the file lacks, or none. `beforehand` runs under the same lock, if there are any.
void migrate(const Database& database, const std::function<void()>& beforehand = {});
/// Gives one connection to a file in an older format what `carryOver` reads, and writes nothing to the file.
/// `lastCommitted` is a turn whose commitment may have gone out, though the file does not show it.
void emulateCurrentFormat(const Database& database, int lastCommitted);

} // namespace flagplot
