#include "model/campaign/backups.h"
#include "model/campaign/record.h"
#include "model/store/database.h"
#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {

/// The ways in which a GM might get other dice, or a second group the same ones.
class RerollsTest : public QObject {
    Q_OBJECT

    static void startFight() {
        run("new war --from -", skirmishJson);
        run("orders add war --player Red -", "Anvil: Shoot D2.");
    }

    /// Of the last turn, and without noting it as seen.
    static QJsonObject record(const QString& path = "war") {
        const auto campaign = must(Campaign::open(path));
        return must(recordOf(*campaign, campaign->turn() - 1));
    }

    static Output verify(const QJsonObject& record) { return attempt("verify -", QJsonDocument(record).toJson()); }

    static void undoTo(int turn, const QString& path = "war") {
        while (must(Campaign::open(path))->turn() > turn)
            run("undo " + path);
    }

private Q_SLOTS:
    void theFirstResolutionFixesTheSaltAndTheRolls() {
        const Workspace workspace;
        startFight();
        run("resolve war");
        const QJsonObject first = record();
        run("undo war");
        QVERIFY(attempt("resolve war --salt x").err.contains("is settled: it has none"));
        for (const char* dice : {"", "--dice=", "--every-die 6"}) {
            QCOMPARE(run(fill("resolve war %1", dice)).err.contains("keeps the rolls"), *dice != 0);
            QCOMPARE(record(), first);
            run("undo war");
        }
    }

    void enteredDiceCanBeMendedUntilTheyAreSeen() {
        const Workspace workspace;
        startFight();
        run("resolve war --dice 1111,111");
        run("undo war");
        run("resolve war --dice 2222,111");
        const QJsonValue mended = record().value("rolls");
        QCOMPARE(mended[0]["faces"][0].toInt(), 2);
        QVERIFY(!record().value("repeated").toBool());
        run("report war");
        run("undo war");
        run("resolve war --every-die 6");
        QCOMPARE(record().value("rolls"), mended);
        QVERIFY(verify(record()).out.contains("resolved this turn again"));
    }

    void aTurnIsSeenOnceALaterOneIs() {
        const Workspace workspace;
        startFight();
        run("resolve war");
        run("resolve war");
        run("report war");
        QVERIFY(!must(Campaign::open("war"))->now()->deadline.isValid());
        undoTo(3);
        run("resolve war");
        QVERIFY(record().value("repeated").toBool());
    }

    void aWindowThatMissedAResolutionCannotAddASalt() {
        const Workspace workspace;
        startFight();
        const auto window = must(Campaign::open("war"));
        const Resolution salted = must(previewTurn(*window->now(), {.salt = "x"}));
        run("resolve war");
        run("undo war");
        QVERIFY(!finishTurn(*window, salted));
    }

    void onlyTheRollsThatWereEnteredGoUnchecked() {
        const Workspace workspace;
        startFight();
        run("resolve war");
        run("report war");
        run("undo war");
        run("resolve war --every-die 6");
        QVERIFY(verify(record()).out.contains("Every die comes from the secret: 7 checked."));

        run("undo war");
        run("orders add war --player Red - --amend", "Hammer: Shoot D9.");
        run("resolve war --every-die 1");
        QJsonObject mixed = record();
        QCOMPARE(mixed.value("entered_rolls"), QJsonValue(QJsonArray{2, 3}));
        QVERIFY(verify(mixed).out.contains("The others come from the secret: 7 checked."));
        mixed["salt"] = "another";
        mixed["entered_rolls"] = QJsonArray{0};
        QVERIFY(verify(mixed).err.contains("but the secret gives"));
    }

    void copiesPartAfterTheTurnAlreadyCommittedAndStayApart() {
        const Workspace workspace;
        startFight();
        QFile::copy("war", "copy");
        run("orders add copy --player Blue -", "Liberty: Jump to C2.");
        run("resolve war");
        run("resolve copy");
        QCOMPARE(record().value("secret"), record("copy").value("secret"));
        for (int turn = 0; turn < 2; ++turn) {
            run("resolve war");
            run("resolve copy");
            QVERIFY(record().value("secret") != record("copy").value("secret"));
        }
    }

    void aMendedTurnKeepsItsCommitment_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"undone", "restored", "restored over damage", "lost, but for its record"})
            QTest::newRow(how) << how;
    }

    void aMendedTurnKeepsItsCommitment() {
        QFETCH(QString, how);
        const Workspace workspace;
        startFight();
        run("resolve war --salt pepper");
        run("report war");
        const QJsonObject published = record();
        if (how == "restored over damage")
            Database("war").run("UPDATE documents SET body = replace(body, 'Anvil', 'Angel')");
        if (how.startsWith("lost"))
            QFile::remove("war");
        run(how == "undone" ? "undo war" : "restore war --backup 1");
        if (how.startsWith("lost")) {
            writeBytes("record.json", QJsonDocument(published).toJson());
            run("new other --from -", skirmishJson);
            QVERIFY(attempt("restore other --record record.json").err.contains("not the record of a turn of this"));
            run("restore war --record record.json");
        }
        run("orders add war --player Blue -", "Profundity: Jump to C8.");
        QVERIFY(run("resolve war").out.contains("+ Profundity: Jump to C8."));
        for (const char* key : {"next_commitment", "link", "salt", "rolls"})
            QCOMPARE(record().value(key), published[key]);
        run("resolve war");
        QCOMPARE(record().value("commitment"), published["next_commitment"]);
        run("check war");
    }

    void format1KeepsEveryCommitmentThatItMayHaveMade_data() {
        QTest::addColumn<bool>("isLost");
        QTest::newRow("opened") << false;
        QTest::newRow("lost, and restored") << true;
    }

    /// In this file turn 6 was resolved and undone. Its backups are from before turns 5 and 6.
    void format1KeepsEveryCommitmentThatItMayHaveMade() {
        QFETCH(bool, isLost);
        const Workspace workspace;
        const QDir stored(sourcePath("tests/stored/undone-in-format-1"));
        QDir().mkdir("war.backups");
        for (const QString& name : stored.entryList({"*.bak"}))
            writeBytes("war.backups/" + name, bytesOf(stored.filePath(name)));
        if (isLost)
            run("restore war --backup 1");
        else
            writeBytes("war", bytesOf(stored.filePath("war.flagplot")));
        undoTo(5);
        run("resolve war");
        QFile::copy("war", "copy");
        run("orders add copy --player Red -", "Anvil: Jump to E1.");
        for (const char* path : {"war", "copy"}) {
            run(fill("resolve %1", path));
            QCOMPARE(record(path).value("next_commitment").toString(),
                     bytesOf(stored.filePath("commitment-7.txt")).trimmed());
            run(fill("resolve %1", path));
        }
        QVERIFY(record().value("link").toString().size() == 64);
    }
};

const Suite<RerollsTest> rerollsSuite(__FILE__);

} // namespace flagplot::test

#include "rerolls_test.moc"
