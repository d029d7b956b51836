#include "model/campaign/backups.h"
#include "model/store/restoring.h"
#include "model/store/store.h"
#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {
namespace {

/// A format that only these tests have.
Format laterFormat(const QStringList& steps) {
    Format format = currentFormat();
    for (const QString& sql : steps)
        format.migrations << [sql](const Database& database) { database.run(sql); };
    return format;
}

const QString addMood = "ALTER TABLE campaign ADD mood TEXT DEFAULT 'calm'";
const QString changeMood = "UPDATE campaign SET mood = mood || ', then grim'";

QString moodIn(const QString& path) {
    return Database(path).value("SELECT mood FROM campaign").toString();
}

QString refusalOf(const Format& format) {
    try {
        Store store("war", format);
        store.publish(2, {1, QDateTime::currentDateTimeUtc()});
        return {};
    } catch (const StoreError& failure) {
        return failure.text;
    }
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStepRunsOnceAfterABackup() {
        const Workspace workspace;
        run("new war --from -", skirmishJson);
        const QString shown = run("show war --json").out;
        QCOMPARE(refusalOf(laterFormat({addMood})), "");
        QCOMPARE(moodIn("war"), "calm");
        for (int opening = 0; opening < 2; ++opening)
            QCOMPARE(refusalOf(laterFormat({addMood, changeMood})), "");
        QCOMPARE(moodIn("war"), "calm, then grim");
        QCOMPARE(Database("war").value("PRAGMA user_version").toInt(), currentFormat().version() + 2);
        QVERIFY(attempt("show war").err.contains("newer Flagplot"));

        const QList<Backup> backups = backupsOf("war");
        QCOMPARE(backups.size(), 2);
        QCOMPARE(backups.last().text, "Turn 3, before a new file format");
        QCOMPARE(runCommand({"show", backups.last().path, "--json"}).out, shown);
    }

    void aFailureTakesBackEveryStep_data() {
        QTest::addColumn<QString>("step");
        QTest::newRow("an error") << "UPDATE nowhere SET nothing = 0";
        QTest::newRow("a broken reference") << "DELETE FROM documents";
    }

    void aFailureTakesBackEveryStep() {
        QFETCH(QString, step);
        const Workspace workspace;
        run("new war --from -", skirmishJson);
        const QByteArray bytes = bytesOf("war");
        QVERIFY(refusalOf(laterFormat({addMood, step})).contains("is as it was"));
        QVERIFY(bytesOf("war") == bytes);
        QCOMPARE(backupsOf("war").size(), 1);
    }

    void withoutABackupNoStepRuns() {
        const Workspace workspace;
        run("new war --from -", skirmishJson);
        writeBytes("war.backups", "in the way");
        const QByteArray bytes = bytesOf("war");
        QVERIFY(refusalOf(laterFormat({addMood})).contains("no backup could be made"));
        QVERIFY(bytesOf("war") == bytes);
    }

    void aFileThatCannotBeUpgradedIsStillShown() {
        const Workspace workspace;
        const QByteArray bytes = bytesOf(sourcePath("tests/stored/format-1/close-quarters.flagplot"));
        writeBytes("war", bytes);
        writeBytes("war.backups", "in the way");
        QCOMPARE(run("show war --json").json()["turn"].toInt(), 9);
        QVERIFY(attempt("undo war").err.contains("could not be brought up to format"));
        QVERIFY(bytesOf("war") == bytes);
    }

    void anOlderBackupIsBroughtUpAsItIsRestored() {
        const Workspace workspace;
        run("new war --from -", skirmishJson);
        run("resolve war");
        QFile::remove("war");
        const BackupFile backup = backupFiles("war").first();
        const QByteArray bytes = bytesOf(backup.path);
        restoreFile("war", backup, laterFormat({addMood, changeMood}));
        QCOMPARE(moodIn("war"), "calm, then grim");
        QVERIFY(bytesOf(backup.path) == bytes);
    }
};

const Suite<MigrationTest> migrationSuite(__FILE__);

} // namespace flagplot::test

#include "migration_test.moc"
