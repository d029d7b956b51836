#include "model/campaign/backups.h"
#include "model/store/tables.h"
#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace flagplot::test {

class DamageTest : public QObject {
    Q_OBJECT

    static void writeFlipped(QByteArray bytes, qsizetype bit) {
        bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ (1 << bit % 8));
        writeBytes("war", bytes);
    }

private Q_SLOTS:
    void aChangedSheetOrPositionIsNotPlayed() {
        for (const char* change : {"UPDATE messages SET text = replace(text, 'D3', 'E3')", "DELETE FROM messages",
                                   "UPDATE documents SET body = replace(body, 'Anvil', 'Angel')"}) {
            const Workspace workspace;
            run("new war --from -", skirmishJson);
            run("orders add war --player Red -", "Anvil: Jump to D3.");
            Database("war").run(change);
            for (const char* command : {"check war", "show war", "resolve war --dry-run", "resolve war"})
                QVERIFY(attempt(command).err.contains("damaged"));
        }
    }

    void aChangedSecretIsNoticedAndRestored() {
        const Workspace workspace;
        run("new war --from -", skirmishJson);
        run("resolve war");
        const QByteArray promised = commitmentOf(*must(Campaign::open("war")), 4);
        writeFlipped(bytesOf("war"), 8 * bytesOf("war").indexOf(must(Campaign::open("war"))->now()->masterSecret));
        QVERIFY(attempt("check war").err.contains("damaged. It can be restored"));
        QCOMPARE(attempt("report war").code, 1);
        QVERIFY(backupsOf("war").first().isRecommended);
        run("restore war --backup 1");
        run("resolve war");
        QCOMPARE(commitmentOf(*must(Campaign::open("war")), 4), promised);
    }

    void everyTableIsHashedAndAViewOfOnesOwnDoesNoHarm() {
        const Workspace workspace;
        run("new war --from -", skirmishJson);
        QCOMPARE(Database("war").value("SELECT count(*) FROM sqlite_master WHERE type = 'table'").toULongLong(),
                 stored::all.size() + 2);
        Database("war").run("CREATE VIEW mine AS SELECT * FROM rolls");
        run("check war");
    }

    /// FLAGPLOT_FLIPS=2000 makes the long version.
    void noFlippedBitChangesAReportOrATurnUnnoticed() {
        const Workspace workspace;
        run("demo war");
        for (const char* resolve : {"resolve war --salt pepper", "resolve war"}) {
            run(resolve);
            const auto campaign = must(Campaign::open("war"));
            publishLastTurn(*campaign);
            for (const int seat : campaign->now()->due())
                run(fill("orders auto war --seed 1 --player \"%1\"", campaign->standing().seats[seat].name));
        }
        const QByteArray whole = bytesOf("war");
        const QStringList commands{"report war --turn 5", "report war", "resolve war --dry-run", "resolve war",
                                   "report war --turn 7"};
        QStringList expected;
        for (const QString& command : commands)
            expected << run(command).out;

        const int flips = std::max(qEnvironmentVariableIntValue("FLAGPLOT_FLIPS"), 40);
        QRandomGenerator random(1);
        int noticed = 0;
        for (int flip = 0; flip < flips; ++flip) {
            const qsizetype bit = random.bounded(whole.size() * 8);
            QDir("war.backups").removeRecursively();
            writeFlipped(whole, bit);
            const bool isNoticed = attempt("check war").code != 0;
            noticed += isNoticed ? 1 : 0;
            for (qsizetype index = 0; index < commands.size(); ++index) {
                const Output output = attempt(commands[index]);
                QVERIFY2(output.code == 0 ? output.out == expected[index] : isNoticed,
                         qPrintable(fill("bit %1: %2: %3", bit, commands[index], output.err)));
            }
        }
        qInfo("%d flips in %lld bytes: check failed for %d, and the rest changed nothing", flips, whole.size(),
              noticed);
        QVERIFY(noticed > 0);
    }
};

const Suite<DamageTest> damageSuite(__FILE__);

} // namespace flagplot::test

#include "damage_test.moc"
