#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTest>

namespace flagplot::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    std::optional<Workspace> workspace_;

    static cq::Position shown(const QString& arguments) {
        return must(cq::readPosition(run("show --json " + arguments).json()));
    }

    static void send(const QString& player, const QByteArray& sheet) {
        const Output output = run("orders add war - --player " + player, sheet);
        if (!output.err.isEmpty())
            fail(output.err);
    }

private Q_SLOTS:
    void init() {
        workspace_.emplace();
        run("new game --from -", skirmishJson);
    }

    void cleanup() { workspace_.reset(); }

    void resolvingPointsOutUnspentCredits() {
        run("orders add game - --player Red", "Build 6/54 ArqLC on G5.");
        run("orders add game - --player Blue", "Build 10/20 X-Wing on A5.");
        QCOMPARE(run("resolve game --dry-run").err,
                 "game: warning: Red: 4 of 10 credits are unspent, and will be lost (B1).\n");
    }

    // On the corners map Ann and Cy start in the south, Di and Bo in the north. Every die hits.
    void fourPlayersGoFromFleetListsToAWinner() {
        run("new war --from -", run("start-position Ann Bo Cy Di").out.toUtf8());
        run("fleet add war - --player Ann", "Imperial II-class Star Destroyer\nDeploy ISD-II on J7.");
        run("fleet add war - --player Bo", "CR90 Corvette B\nDeploy CR90B on B11.");
        run("fleet add war - --player Cy", "CR90 Corvette A\nX-Wings\nDeploy CR90A on J11.\nDeploy X-Wing on K18.");
        QVERIFY(attempt("resolve war").err.contains("Di has no fleet"));
        run("fleet add war - --player Di", "CR90 Corvette B\nDeploy CR90B on B7.");

        send("Ann", "ISD-II: Shoot J11. Jump to J8.");
        send("Bo", "CR90B: Jump to D11.");
        send("Di", "CR90B: Jump to D7.");
        QVERIFY(run("resolve war --every-die 6").out.contains("CR90A (Cy) takes 1 damage"));

        send("Ann", "ISD-II: Shoot J11.");
        send("Bo", "CR90B: Jump to F10.");
        send("Di", "CR90B: Jump to F8.");
        QVERIFY(run("resolve war --every-die 6").out.contains("falls back from J11 to K11"));

        send("Ann", "ISD-II: Shoot K11.");
        send("Bo", "CR90B: Jump to H9.");
        send("Di", "CR90B: Jump to H8.");
        QVERIFY(run("resolve war --every-die 6").out.contains("Cy has no ships left"));
        QVERIFY(attempt("orders add war - --player Cy", "X-Wing: Jump to K17.").err.contains("out of the game"));

        // Each corvette loses 3 of its 4 HP to the return fire, and jumps into the destroyer's hex to be finished.
        send("Bo", "CR90B: Shoot J8. Jump to J8.");
        send("Di", "CR90B: Shoot J8. Jump to J8.");
        run("resolve war --every-die 6");
        QVERIFY(shown("war").winners.isEmpty());

        QVERIFY(run("resolve war --dice 666,61,666,11").out.contains("Ann wins, as the last player left."));
        const cq::Position end = shown("war");
        QCOMPARE(end.winners, QList{0});
        QCOMPARE(end.turn, 6);
        QCOMPARE(end.players[0].medals, 6);
        QCOMPARE(end.units.size(), 1);
        QCOMPARE(end.units.first().hp, 3);
        QVERIFY(attempt("resolve war").err.contains("This campaign is over."));
    }

    void theDemoIsReadyToResolve() {
        const QString commitment = run("demo sample").out.trimmed().section(' ', -1);
        QCOMPARE(commitment.size(), 64);
        const int turn = shown("sample").turn;
        QVERIFY(run("resolve sample --private").out.contains("Dice secret"));
        QCOMPARE(shown("sample").turn, turn + 1);
        QCOMPARE(must(playedTurn(*must(Campaign::open("sample")), turn)).commitment.toHex(), commitment.toLatin1());
    }

    void newTakesBackWhatShowPrints() {
        run("orders add game - --player Red", "Anvil: Shoot D2.\nNo-shoot: Blue.\nBuild 10/20 TIE/F on G1.");
        run("resolve game --every-die 5");
        run("new copy --from -", run("show game --json").out.toUtf8());
        QVERIFY(shown("copy") == shown("game"));
        QVERIFY(shown("game --turn 3") == skirmish());
        QVERIFY(run("show game").out.contains("Profundity"));
    }

    void startPositionGeneratesAMapWithHouseRules() {
        const cq::Position map =
            must(cq::readPosition(run("start-position --seed 4 --house-rule spent-mines Ann Bo Cy").json()));
        QCOMPARE(map.playerNames(), (QStringList{"Ann", "Bo", "Cy"}));
        QVERIFY(map.plays(cq::HouseRule::SpentMines));
    }

    void fleetCheckPrintsItsJsonEitherWay() {
        const QJsonObject legal = run("fleet check - --json", "CR90 Corvette A\n- Jaina's Light\nX-Wings").json();
        QCOMPARE(legal["legal"], true);
        QCOMPARE(legal["faction"], "rebel");
        QCOMPARE(legal["points"], 66);
        QCOMPARE(legal["units"][0]["upgrade"], "jainas-light");
        const Output illegal = attempt("fleet check - --json", "X-Wings");
        QCOMPARE(illegal.code, 1);
        QCOMPARE(illegal.json().value("legal"), false);
        QVERIFY(illegal.err.startsWith("<stdin>:1: A fleet needs at least one ship"));
    }

    void aVoidOrderIsTakenWithAWarning() {
        writeBytes("red.txt", "Anvil: Shoot D2.\nHammer: Jump to A1.");
        const Output output = run("orders add game --player red red.txt --json");
        const QJsonObject json = output.json();
        QCOMPARE(json["orders"][0]["void"], false);
        QCOMPARE(json["orders"][1]["void"], true);
        QCOMPARE(json["orders"][1]["kind"], "jump");
        QCOMPARE(json["orders"][1]["unit"], "Hammer");
        QVERIFY(output.err.startsWith("red.txt:2: warning:"));
    }

    void dryRunsChangeNothing() {
        run("orders add game - --player Red", "Anvil: Jump to E1.");
        const QByteArray before = bytesOf("game");
        QVERIFY(run("orders add game - --player Red --dry-run", "Anvil: Jump to C1.").out.contains("Jump to C1"));
        const QString report = run("resolve game --dry-run --salt pepper").out;
        QVERIFY(report.contains("jumps from D1 to E1"));
        QVERIFY(!report.contains("Dice secret"));
        QVERIFY(bytesOf("game") == before);
    }

    void inboxFindsTheSender() {
        QVERIFY(run("inbox game -", "Liberty: Jump to C2.").out.contains("orders of Blue"));
        QCOMPARE(attempt("inbox game -", "Profundity: Jump to C9.").code, 1);
        run("inbox game - --amend", "Profundity: Jump to C9.");
        QCOMPARE(run("resolve game").out.count("jumps from"), 2);
    }

    void aReportKeepsOtherPlayersSecrets() {
        run("orders add game - --player Red", "Anvil: Jump to E1.\nNo-shoot: Blue.");
        run("resolve game");
        for (const char* format : {"text", "markdown", "bbcode", "discord"}) {
            const QString report = run(fill("report game --format %1", format)).out;
            QVERIFY2(report.contains("jumps from D1 to E1") && !report.contains("Private"), format);
        }
        QVERIFY(run("report game --player Red").out.contains("No-shoot: Blue"));
        QVERIFY(!run("report game --player Blue").out.contains("No-shoot: Blue"));
    }

    void sightNamesWhatBlocks() {
        const QJsonObject line = run("sight game D4 D6 --json").json();
        QCOMPARE(line["visible"], false);
        QCOMPARE(line["blocked_by"].toArray(), QJsonArray{"D5"});
        const QJsonArray field = run("sight game D4 --json").json().value("visible").toArray();
        QVERIFY(field.contains("D5") && !field.contains("D6") && !field.contains("D4"));
    }

    void mapWritesEachFormat() {
        run("map game small.png --hex-width 40");
        run("map game large.png --hex-width 80 --overlay dice:D1");
        QVERIFY(QImage("small.png").width() >= 9 * 40);
        QVERIFY(QImage("large.png").width() >= 9 * 80);
        run("map game map.svg");
        QVERIFY(bytesOf("map.svg").contains("<svg"));
        run("map game map.pdf");
        QVERIFY(bytesOf("map.pdf").startsWith("%PDF"));
    }

    void undoRedoAndHistory() {
        run("orders add game - --player Red", "Anvil: Jump to E1.");
        run("resolve game");
        QCOMPARE(run("undo game").out, "Undone: Resolve turn 3.\n");
        QCOMPARE(shown("game").turn, 3);
        QVERIFY(run("history game").out.contains("(undone)"));
        QCOMPARE(run("history game --message 2").out, "Anvil: Jump to E1.\n");
        QCOMPARE(run("redo game").out, "Redone: Resolve turn 3.\n");
        QCOMPARE(shown("game").turn, 4);
    }

    void helpIsNoError() {
        QVERIFY(run("--help").out.contains("orders add CAMPAIGN"));
        QVERIFY(run("resolve --help").out.contains("--salt"));
        QVERIFY(run("--version").out.startsWith("flagplot-cli "));
    }
};

const Suite<CommandLineTest> commandLineSuite(__FILE__);

} // namespace flagplot::test

#include "command_line_test.moc"
