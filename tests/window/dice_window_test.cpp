#include "tests/support/suite.h"
#include "tests/window/looking.h"

#include <QFileDialog>
#include <QTimer>

namespace flagplot::test {

class DiceWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewCampaignFromThisPositionHasItsOwnDice() {
        Driver gm;
        gm.openSample();
        const QJsonObject position = gm.campaign().state()->toJson();
        const QByteArray commitment = gm.campaign().commitment(5);
        QTimer::singleShot(0, this, [&] {
            gm.front().findChild<QLineEdit*>()->setText(gm.path("Second group"));
            dynamic_cast<QDialog&>(gm.front()).accept();
        });
        gm.trigger("newFromPosition");
        QCOMPARE(gm.campaign().path(), gm.path("Second group.flagplot"));
        QCOMPARE(gm.campaign().state()->toJson(), position);
        QVERIFY(gm.campaign().commitment(5) != commitment);
    }
};

const Suite<DiceWindowTest> diceWindowSuite(__FILE__);

} // namespace flagplot::test

#include "dice_window_test.moc"
