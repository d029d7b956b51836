#include "model/campaign/record.h"
#include "model/store/database.h"
#include "tests/support/suite.h"
#include "tests/window/looking.h"

#include <QPushButton>

namespace flagplot::test {

class DiceWindowTest : public QObject {
    Q_OBJECT

    static void chooseFileNext(Driver& gm, const QString& name) {
        QTimer::singleShot(0, &gm.window, [&gm, name] {
            gm.front().findChild<QLineEdit*>("fileNameEdit")->setText(gm.path(name));
            dynamic_cast<QDialog&>(gm.front()).accept();
        });
    }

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

    void aLostTurnsSaltComesBackFromItsRecord() {
        Driver gm;
        gm.open(skirmish());
        QFile::copy(gm.path(), gm.path("lost"));
        const auto lost = must(Campaign::open(gm.path("lost")));
        resolveNow(*lost, {.salt = "pepper"});
        writeBytes(gm.path("record.json"), QJsonDocument(must(recordOf(*lost, 3))).toJson());
        gm.trigger("restore");
        chooseFileNext(gm, "record.json");
        gm.click("record");
        QTRY_COMPARE(gm.campaign().now()->dice.salt, "pepper");
    }

    void aNewCampaignFromThisPositionHasItsOwnDice() {
        Driver gm;
        gm.openSample();
        const QJsonObject position = gm.campaign().state()->toJson();
        const QByteArray commitment = commitmentOf(gm.campaign(), 5);
        chooseFileNext(gm, "Second group");
        gm.trigger("newFromPosition");
        QCOMPARE(gm.campaign().path(), gm.path("Second group.flagplot"));
        QCOMPARE(gm.campaign().state()->toJson(), position);
        QVERIFY(commitmentOf(gm.campaign(), 5) != commitment);
    }
};

const Suite<DiceWindowTest> diceWindowSuite(__FILE__);

} // namespace flagplot::test

#include "dice_window_test.moc"
