#include "model/campaign/backups.h"
#include "model/store/schema.h"
#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {

class MigrationTest : public QObject {
    Q_OBJECT

    static void copyFormat1() {
        writeBytes("war", bytesOf(sourcePath("tests/stored/format-1/close-quarters.flagplot")));
    }

private Q_SLOTS:
    void itHappensOnceAfterABackupThatCanBeRestored() {
        const Workspace workspace;
        copyFormat1();
        const QString shown = run("show war --json").out;
        run("undo war");
        QCOMPARE(versionOf(Database("war")), currentFormat());
        QCOMPARE(backupsOf("war").size(), 1);
        const Backup backup = backupsOf("war").first();
        QCOMPARE(backup.text, "Turn 9, before a new file format");

        QFile::remove("war");
        run("restore war --backup 1");
        QCOMPARE(versionOf(Database("war")), currentFormat());
        QCOMPARE(versionOf(Database(backup.path)), 1);
        QCOMPARE(run("show war --json").out, shown);
    }

    void aFailureInTheLastStepTakesBackTheOthers() {
        const Workspace workspace;
        copyFormat1();
        Database("war").run("CREATE TABLE hashes (in_the_way)");
        const QByteArray bytes = bytesOf("war");
        QVERIFY(attempt("show war").err.contains("is as it was"));
        QVERIFY(bytesOf("war") == bytes);
    }

    void withoutABackupItIsShownAndLeftAlone() {
        const Workspace workspace;
        copyFormat1();
        writeBytes("war.backups", "in the way");
        const QByteArray bytes = bytesOf("war");
        QCOMPARE(run("show war --json").json()["turn"].toInt(), 9);
        QVERIFY(attempt("undo war").err.contains("no backup could be made"));
        QVERIFY(bytesOf("war") == bytes);
    }
};

const Suite<MigrationTest> migrationSuite(__FILE__);

} // namespace flagplot::test

#include "migration_test.moc"
