#include "tests/support/suite.h"
#include "tests/window/driver.h"

namespace flagplot::test {

class ForecastTest : public QObject {
    Q_OBJECT

    static cq::Position nearlyOver() {
        cq::Position position = skirmish();
        position.units[0].hp = 2;
        position.units[2].hp = 3;
        return position;
    }

private Q_SLOTS:
    void theForecastRunsAsItOpensAndCanBeCancelled() {
        Driver gm;
        gm.open(nearlyOver());
        must(addSheet(gm.campaign(), 0, {.text = "Anvil: Shoot D2."}));
        gm.trigger("forecast");
        QVERIFY(gm.label("basis").contains("No sheet is in from Blue"));
        QTRY_VERIFY(gm.find("run").isEnabled());
        QVERIFY(gm.label("status").contains("played 10000 times"));
        QCOMPARE(gm.rows("forecastUnits"), "Anvil\nLiberty\nHammer\nProfundity\n");
        QVERIFY(std::abs(gm.cell("forecastUnits", 1, 3).chopped(1).toInt() - 31) <= 2);
        QCOMPARE(gm.find<BoardView>("forecastMap").overlay().highlights.size(), 2);
        gm.clickHex("forecastMap", "D9");
        QCOMPARE(gm.find<QAbstractItemView>("forecastUnits").currentIndex().data().toString(), "Profundity");

        gm.type("runs", "10000000");
        gm.click("run");
        gm.click("cancel");
        QTRY_VERIFY(gm.label("status").startsWith("Cancelled"));
        gm.click("run");
        gm.click("close");
        QVERIFY(!gm.hasDialog());
        QCOMPARE(gm.campaign().turn(), 3);
    }

    void theOrderWizardGivesTheOddsOfTheShotPointedAt() {
        cq::Position position = nearlyOver();
        position.units[3].hex = hexAt("B1");
        position.players[1].noShoot.set(0);
        Driver gm;
        gm.open(position);
        gm.press(QKeySequence("Ctrl+E"));
        gm.clickHex("ordersBoard", "D1");
        QVERIFY2(gm.label("hint").contains("Liberty takes 2.0 hits on average: destroyed 31%, retreats 32%. Shooter: "
                                           "destroyed 50%, retreats 2%."),
                 qPrintable(gm.label("hint")));
        auto& map = gm.find<BoardView>("ordersBoard");
        QCOMPARE(std::ranges::count(map.overlay().highlights, "4 · 31%", &Highlight::label), 1);
        QTest::mouseMove(gm.front().windowHandle(), map.viewport()->mapTo(&gm.front(), map.pointOf(hexAt("B1"))));
        QTRY_VERIFY(gm.label("hint").contains("Profundity takes 1.0 hits"));
    }
};

const Suite<ForecastTest> forecastSuite(__FILE__);

} // namespace flagplot::test

#include "forecast_test.moc"
