#include "model/games/station_defense/game.h"
#include "tests/support/suite.h"
#include "tests/window/looking.h"

namespace flagplot::test {

class StationDefenseLayoutTest : public EveryAppearance {
    Q_OBJECT

private Q_SLOTS:
    void theWizardMakesTheGameChosen() {
        Driver gm;
        gm.click("new");
        gm.type("file", gm.path());
        gm.choose("game", sd::game().title);
        gm.next();
        gm.tick("version3");
        gm.tick("asWritten");
        gm.tick("custom");
        look(gm, "station-game");
        gm.next();
        gm.type("name0", "Ann");
        gm.tick("computer1");
        look(gm, "station-seats");
        gm.next();
        gm.tick("salvo");
        gm.type("reserve", "50");
        look(gm, "station-rules");
        gm.next();
        gm.type("rows", "15");
        gm.clickHex("editorBoard", "I3");
        look(gm, "station-board");
        gm.next();
        gm.type("count6", "5");
        look(gm, "station-weapons");
        gm.finish();

        const sd::Position& made = *positionIn<sd::Position>(gm.campaign().state());
        QCOMPARE(made.rules.settings.version, 3);
        QCOMPARE(made.rules.houseRules.to_ulong(), 1U << sd::Salvo);
        QCOMPARE(made.rules.board.portals().size(), 6);
        QCOMPARE(made.rules.board.open().count(), 15 * 17 - 4 - 6);
        QCOMPARE(made.field.modules().size(), 20);
        QCOMPARE(made.field.reserve, 50);
        QCOMPARE(made.players[sd::anarchy].name, "Ann");
        QCOMPARE(gm.campaign().details().computers, QList{sd::coalition});
    }

    void theDockAndTheDialogsFit() {
        Driver gm;
        gm.openSample(sd::game());
        look(gm, "station-dashboard");
        gm.click("mode6");
        look(gm, "station-risk");
        for (const char* id : {"orders", "editMap", "editTurn", "editRules", "editWeapons"}) {
            gm.trigger(id);
            look(gm, QString("station-") + id);
            gm.press(Qt::Key_Escape);
            QVERIFY(!gm.hasDialog());
        }
    }
};

const Suite<StationDefenseLayoutTest> stationDefenseLayoutSuite(__FILE__);

} // namespace flagplot::test

#include "station_defense_layout_test.moc"
