#pragma once

#include "model/core/result.h"
#include "model/game/report.h"

#include <QDateTime>

/// Checking and restoring a campaign file, which need not open.
namespace flagplot {

struct Backup {
    int number = 0;
    /// The one about to be played; zero if that is not known.
    int turn = 0;
    QDateTime madeAt;
    /// `resolve`, `upgrade`, `restore` or `damaged`; and the same in words.
    QString occasion;
    QString text;
    QString path;
    qint64 bytes = 0;
    /// It is of this campaign, and passed its check when it was made.
    bool isRecommended = false;
};

/// Newest first.
QList<Backup> backupsOf(const QString& path);
/// With local times. A row's id is its backup's number.
Table backupsTable(const QList<Backup>& backups);

/// Says what was done. Warnings say what the GM must know before resolving again.
Result<QStringList> restoreBackup(const QString& path, int number);
/// For a turn that was published and then lost with the file: takes its dice and its link from its record.
Result<QString> restoreRecord(const QString& path, const QString& recordPath);

/// Reads every page and every turn, and says what was found. It writes nothing to a file that fails.
Result<QString> checkCampaignFile(const QString& path);
/// Whether the file is missing, damaged or no campaign, rather than locked, read-only or newer.
bool isLost(const QString& path);

} // namespace flagplot
