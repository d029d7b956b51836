#pragma once

#include "model/store/backup_folder.h"
#include "model/store/schema.h"

namespace flagplot {

struct Restoration {
    /// The file as it was, if there was one.
    std::optional<BackupFile> kept;
    /// The file was sound, so only its head moved, and what came later is still in it.
    bool inPlace = false;
    /// The file could not tell all that had been resolved and seen since the newest backup.
    bool diceMayDiffer = false;
    /// The last turn that players are known to have seen; zero for none.
    int lastSeen = 0;
};

/// Takes the campaign back to a backup, in one step or not at all. Failures throw StoreError.
Restoration restoreFile(const QString& campaign, const BackupFile& backup);

} // namespace flagplot
