#include "model/lab/simulation.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {

class SimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void intervalsAreWilsonsAndTheNormalOne() {
        const auto near = [](double a, double b) { return std::abs(a - b) < 1e-4; };
        QVERIFY(near(shareOf(50, 100).low, 0.4038) && near(shareOf(50, 100).high, 0.5962));
        QVERIFY(near(shareOf(0, 10).low, 0) && near(shareOf(0, 10).high, 0.2775));
        QVERIFY(near(meanOf({1, 2, 3, 4}).value, 2.5) && std::abs(meanOf({1, 2, 3, 4}).high - 4.5543) < 0.005);
        QCOMPARE(meanOf({0, 0, 0, 1}).low, 0);
    }

    void aSeedGivesOneResultOnAnyNumberOfThreads_data() { // NOLINT(readability-identifier-naming)
        QTest::addColumn<QString>("game");
        for (const Game* game : allGames())
            QTest::newRow(qPrintable(game->id)) << game->id;
    }

    void aSeedGivesOneResultOnAnyNumberOfThreads() {
        QFETCH(const QString, game);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.flagplot");
        QCOMPARE(runCommand({"demo", path, "--game", game}).code, 0);
        const QByteArray before = bytesOf(path);
        const auto run = [&](const char* threads) {
            return runCommand({"simulate", path, "--games", "4", "--rounds", "12", "--seed", "5", "--threads", threads,
                               "--json"})
                .json();
        };
        const QJsonObject one = run("1");
        QCOMPARE(run("3"), one);
        int games = one["unfinished"].toInt() + one["shared"].toInt();
        for (const auto wins : one["wins"].toObject())
            games += wins.toInt();
        QCOMPARE(games, 4);
        QCOMPARE(one["games"], 4);
        QCOMPARE(bytesOf(path), before);
    }

    void houseRulesAreComparedAndNamesStayText() {
        cq::Position position = skirmish();
        position.players[0].name = "=1+1";
        const TestCampaign campaign(position);
        const QString rule = cq::houseRuleIds().first();
        const QString csv = campaign.path() + ".csv";
        const QJsonObject compared =
            runCommand({"simulate", campaign.path(), "--games", "10", "--house-rule", rule, "--csv", csv, "--json"})
                .json();
        QJsonObject plain = runCommand({"simulate", campaign.path(), "--games", "10", "--json"}).json();
        QVERIFY(runCommand({"simulate", campaign.path(), "--games", "10", "--seed", "2", "--json"}).json()["turns"] !=
                plain["turns"]);
        plain.remove("seed");
        QCOMPARE(compared["without"].toObject(), plain);
        QCOMPARE(compared["house_rules"].toArray(), QJsonArray{rule});
        QVERIFY(bytesOf(csv).contains(rule.toUtf8() + ",10,seat,Blue,"));
        QVERIFY(bytesOf(csv).contains("=1+1") && !bytesOf(csv).contains(",=1+1"));
        QCOMPARE(runCommand({"simulate", campaign.path(), "--games", "1", "--house-rule", "none-such"}).code, 2);
        QCOMPARE(runCommand({"simulate", campaign.path()}).code, 2);
    }

    void cancelledWorkGivesNoResult() {
        Progress progress;
        progress.cancel();
        QCOMPARE(simulate({&cq::game(), cq::stateOf(skirmish())}, {.games = mostGames}, progress).problems(),
                 Problems{Progress::cancellation()});
    }

    void theComputerSendsTheSheetsOfItsOwnSeats() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.flagplot");
        QCOMPARE(runCommand({"new", path, "--from", "-", "--computer", "Nobody"}, skirmishJson).code, 1);
        QCOMPARE(runCommand({"new", path, "--from", "-", "--computer", "blue"}, skirmishJson).code, 0);
        QCOMPARE(runCommand({"orders", "auto", path}).code, 0);
        QCOMPARE(must(Campaign::open(path))->now()->seatsWithoutSheet(), QList{0});
        QCOMPARE(runCommand({"orders", "auto", path}).code, 1);
        QCOMPARE(runCommand({"move", path, "--auto"}).code, 1);
    }
};

const Suite<SimulationTest> simulationSuite(__FILE__);

} // namespace flagplot::test

#include "simulation_test.moc"
