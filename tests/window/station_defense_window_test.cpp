#include "model/games/station_defense/position_json.h"
#include "tests/support/suite.h"
#include "tests/window/looking.h"

namespace flagplot::test {
namespace {

const sd::Position& now(const Driver& gm) {
    return *positionIn<sd::Position>(gm.campaign().state());
}

void openStation(Driver& gm, const QByteArray& keys, const QList<int>& computers = {}) {
    const QJsonObject json = QJsonDocument::fromJson(R"({"rules": "station-defense", )" + keys + '}').object();
    must(Campaign::create(gm.path(), must(loadPosition(json)), {.title = "Siege", .computers = computers}));
    gm.window.openCampaign(gm.path());
    gm.settle();
}

QString litCells(Driver& gm, Highlight::Tone tone) {
    QStringList cells;
    for (const Highlight& highlight : gm.find<BoardView>("board").overlay().highlights)
        if (highlight.tone == tone)
            cells << toText(highlight.hex);
    return cells.join(' ');
}

void clickCells(Driver& gm, const QString& cells, const QString& board = "board") {
    for (const QString& cell : cells.split(' '))
        gm.clickHex(board, cell);
}

QString notation(Driver& gm) {
    return gm.find<QLineEdit>("notation").text();
}

constexpr auto whiteToAct = R"("settings": {"version": 3}, "to_move": "coalition", "die": 4, "reserve": 0,
    "modules": [{"cell": "F4", "type": 4}, {"cell": "H9", "type": 4}, {"cell": "L12", "type": 1}],
    "ships": ["H2", "H3", "H4", "I4", "K4", "K3", "K2", "K1"])";

} // namespace

class StationDefenseWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void stepsAreLitAndPlayedByClicking() {
        Driver gm;
        openStation(gm, R"("seed": 1)");
        QCOMPARE(litCells(gm, Highlight::Tone::Good), "A2 A16 B1 B2 B16 B17 P1 P2 P16 P17 Q2 Q16");
        clickCells(gm, "C3");
        QVERIFY(gm.label("playHint").contains("(A3)"));
        clickCells(gm, "B2");
        QCOMPARE(litCells(gm, Highlight::Tone::Good), "A2 B1 B3 C2");
        gm.click("takeBack");
        clickCells(gm, "P2 O2");
        QCOMPARE(gm.campaign().turn(), 2);
        QVERIFY(gm.label("counts").contains("Reserve: 68. Ships able to move: 70"));
        QCOMPARE(litCells(gm, Highlight::Tone::Good).split(' ').size(), 3);
    }

    void undoAfterATypedMoveTakesItBack() {
        Driver gm;
        openStation(gm, R"("seed": 1)");
        gm.find("notation").setFocus();
        QTest::keyClicks(&gm.find("notation"), "A2 B2");
        gm.press(Qt::Key_Return);
        QCOMPARE(gm.campaign().turn(), 2);
        gm.press(QKeySequence::Undo);
        QCOMPARE(gm.campaign().turn(), 1);
    }

    void aMoveThatLosesTheGameWaitsWithAWarning() {
        Driver gm;
        openStation(gm, R"("house_rules": ["costly-kills"], "reserve": 0, "ships": ["D1", "D2", "D3", "C3"],
            "modules": [{"cell": "D4", "type": 4}, {"cell": "H9", "type": 4}])");
        clickCells(gm, "D4");
        QCOMPARE(gm.campaign().turn(), 1);
        QVERIFY(gm.label("risk").contains("the Coalition wins"));
    }

    void pointingShowsAShotAndClickingFiresIt() {
        Driver gm;
        openStation(gm, whiteToAct);
        QCOMPARE(litCells(gm, Highlight::Tone::Good), "F4 H9");
        clickCells(gm, "L12");
        QVERIFY(gm.label("playHint").contains("(K1)"));
        clickCells(gm, "F4");
        auto& board = gm.find<BoardView>("board");
        QTest::mouseMove(board.viewport(), board.pointOf(hexAt("G4")));
        QTRY_COMPARE(litCells(gm, Highlight::Tone::Danger), "G4 J4 H4 I4");
        QCOMPARE(gm.label("caption"), "“F4 fire S” destroys 2 ships: H4 and I4.");
        clickCells(gm, "G4");
        QCOMPARE(now(gm).field.shipsLost, 2);
    }

    void everyKindOfActCanBeClicked() {
        Driver gm;
        openStation(gm, whiteToAct);
        gm.tick("atOnce");
        QVERIFY(gm.find<QAbstractButton>("mode3").isChecked());
        const std::map<QString, std::pair<QString, QString>> acts{{"mode4", {"F4 H4 E4", "F4 fire S shift E4"}},
                                                                  {"mode5", {"F4 F5 H3", "F4 shift F5 fire SW"}},
                                                                  {"mode6", {"H9 N14", "H9 portal N14"}},
                                                                  {"mode7", {"F4 H9", "F4 swap H9"}},
                                                                  {"mode8", {"F4 L12 D4", "F4 send L12 to D4"}}};
        for (const auto& [mode, act] : acts) {
            gm.click(mode);
            clickCells(gm, act.first);
            QCOMPARE(notation(gm), act.second);
        }
        QVERIFY(gm.label("risk").contains("the module on L12 is lost"));
        QCOMPARE(gm.campaign().turn(), 1);
    }

    void aRiskIsStatedAndWaitsForTheRoll() {
        Driver gm;
        openStation(gm, R"("settings": {"version": 2}, "reserve": 0, "modules": [{"cell": "H9", "type": 1}],
                           "ships": ["D1", "D2", "D3", "D4", "D5", "D6"])");
        gm.click("accelerate");
        QVERIFY(gm.find<QAbstractButton>("accelerate").isChecked() && !gm.find<QAbstractButton>("mode0").isChecked());
        QVERIFY(gm.label("risk").contains("on 1 to 3 the move has only 1 step"));
        gm.click("mode2");
        QCOMPARE(notation(gm), "throw D6");
        gm.click("mode1");
        clickCells(gm, "D6 L12 K12");
        QCOMPARE(notation(gm), "portal D6-L12 D1-K12");
        QVERIFY(gm.label("risk").contains("two ships are lost (T1)"));
        QCOMPARE(gm.campaign().turn(), 1);
        gm.click("playMove");
        QCOMPARE(now(gm).field.ships().has(hexAt("D6")), false);
    }

    void theNotationIsTypedAndTheComputerAnswers() {
        Driver gm;
        openStation(gm, R"("seed": 1)", {sd::coalition});
        gm.type("notation", "A2 C2");
        QVERIFY(gm.label("playHint").contains("(Y2)"));
        QVERIFY(!gm.find("playMove").isEnabled());
        gm.type("notation", "a2 b2");
        gm.click("playMove");
        QTRY_COMPARE(gm.campaign().turn(), 3);
        QVERIFY(gm.label("lastMoves").startsWith("Coalition plays"));
    }

    void theCoalitionSetsUpByClicking() {
        Driver gm;
        openStation(gm, R"("house_rules": ["chosen-setup"])");
        clickCells(gm, "D4 D5 D6 E4 E6 F4");
        QVERIFY(gm.label("playHint").contains("at most 5 modules"));
        clickCells(gm, "D12 D13 D14 E12 H8 H9 H10 L4 L5 L6 L12 L13 L14");
        gm.click("playMove");
        QCOMPARE(now(gm).field.typeAt(hexAt("L14")), 5);
    }

    void aMoveByPostIsFiledAndThenPlayed() {
        Driver gm;
        openStation(gm, whiteToAct);
        gm.press(QKeySequence("Ctrl+E"));
        clickCells(gm, "F4 H4", "ordersBoard");
        QCOMPARE(gm.sheet(), "F4 fire S\n");
        gm.click("save");
        QCOMPARE(notation(gm), "F4 fire S");
        gm.click("playMove");
        QCOMPARE(now(gm).field.shipsLost, 2);
    }

    void theGmEditsTheBoardAndTheWeapons() {
        Driver gm;
        openStation(gm, whiteToAct);
        gm.trigger("editMap");
        clickCells(gm, "G4 H4", "editorBoard");
        gm.clickRow("brushes", "Red Empire");
        clickCells(gm, "N4", "editorBoard");
        gm.type("reason", "As in the box");
        gm.press(Qt::Key_Return);
        QCOMPARE(now(gm).rules.board.portals().size(), 6);
        QCOMPARE(now(gm).field.typeAt(hexAt("N4")), 5);
        gm.trigger("editWeapons");
        gm.type("distances4", "1 x");
        QVERIFY(gm.label("pattern").startsWith("Type 4: write distances from 1 to 25"));
        gm.type("distances4", "5 to 7, 1");
        gm.type("reason", "As in the box");
        gm.press(Qt::Key_Return);
        QCOMPARE(now(gm).rules.types[3].distances, QList({1, 5, 6, 7}));
    }
};

const Suite<StationDefenseWindowTest> stationDefenseWindowSuite(__FILE__);

} // namespace flagplot::test

#include "station_defense_window_test.moc"
