#include "model/store/database.h"
#include "tests/support/suite.h"
#include "tests/window/looking.h"

#include <QFileDialog>
#include <QPushButton>

namespace flagplot::test {

class DiceWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRollThatIsCancelledFeedsNoOther() {
        Driver gm;
        gm.open(skirmish());
        must(addSheet(gm.campaign(), 0, {.text = "Anvil: Shoot D2."}));
        gm.trigger("resolve");
        gm.tick("byHand");
        gm.next();
        {
            // The lock holds the work up until its Cancel button shows.
            const Database other(gm.path());
            other.run("BEGIN EXCLUSIVE");
            QTest::keyClicks(&gm.find("faces"), "6666");
            QTRY_COMPARE(gm.front().objectName(), "working");
            QTest::mouseClick(gm.front().findChild<QPushButton*>(), Qt::LeftButton);
        }
        gm.settle();
        // The second roll is typed while the first is worked out.
        gm.typeAhead("1111222");
        gm.next();
        gm.finish();
        const Events rolls = rollsIn(must(playedTurn(gm.campaign(), 3)).result.events);
        QCOMPARE(rolls[0].faces + rolls[1].faces, (QList{1, 1, 1, 1, 2, 2, 2}));
    }

    void aTurnThatWasResolvedBeforeTakesNoSalt() {
        Driver gm;
        gm.open(skirmish());
        gm.resolve();
        gm.trigger("undo");
        gm.trigger("resolve");
        look(gm, "resolve-again");
        QVERIFY(!gm.find("salt").isEnabled());
        QVERIFY(gm.label("kept").contains("keeps its salt"));
    }

    void aNewCampaignFromThisPositionHasItsOwnDice() {
        Driver gm;
        gm.openSample();
        const QJsonObject position = gm.campaign().state()->toJson();
        const QByteArray commitment = commitmentOf(gm.campaign(), 5);
        QTimer::singleShot(0, this, [&] {
            gm.front().findChild<QLineEdit*>()->setText(gm.path("Second group"));
            dynamic_cast<QDialog&>(gm.front()).accept();
        });
        gm.trigger("newFromPosition");
        QCOMPARE(gm.campaign().path(), gm.path("Second group.flagplot"));
        QCOMPARE(gm.campaign().state()->toJson(), position);
        QVERIFY(commitmentOf(gm.campaign(), 5) != commitment);
    }
};

const Suite<DiceWindowTest> diceWindowSuite(__FILE__);

} // namespace flagplot::test

#include "dice_window_test.moc"
