#pragma once

#include "model/store/database.h"

namespace flagplot {

/// Takes a file from one format to the next, inside a transaction.
using Migration = std::function<void(const Database&)>;

/// Format 1, and the steps that lead on from it. A new file takes them all too, so no two files of a format differ.
struct Format {
    QList<Migration> migrations;

    [[nodiscard]] int version() const { return 1 + static_cast<int>(migrations.size()); }
};

const Format& currentFormat();

/// Fills an empty database.
void createSchema(const Database& database, const Format& format);
/// Looks at the file's header alone, so that a file that is no campaign is never touched.
void requireCampaignFile(const QString& path, const Format& format);
/// The file's format, unless it is newer than this one.
int versionOf(const Database& database, const Format& format);
/// Takes all the steps that the file lacks, or none. `beforehand` runs under the same lock, if there are any.
void migrate(const Database& database, const Format& format, const std::function<void()>& beforehand = {});
/// Gives one connection to a file in an older format what `carryOver` reads, and writes nothing to the file.
/// `lastCommitted` is a turn whose commitment may have gone out, though the file does not show it.
void emulateCurrentFormat(const Database& database, int lastCommitted);

} // namespace flagplot
