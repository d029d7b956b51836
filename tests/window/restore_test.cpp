#include "model/campaign/backups.h"
#include "tests/support/suite.h"
#include "tests/window/looking.h"

#include <QMessageBox>

namespace flagplot::test {
namespace {

QString messageInFront(Driver& gm) {
    return dynamic_cast<QMessageBox&>(gm.front()).text();
}

} // namespace

class RestoreTest : public EveryAppearance {
    Q_OBJECT

private Q_SLOTS:
    void theGmGoesBackToAChosenBackup() {
        Driver gm;
        gm.open(skirmish());
        gm.trigger("restore");
        QVERIFY(!gm.find("ok").isEnabled());
        gm.press(Qt::Key_Escape);

        resolveNow(gm.campaign());
        resolveNow(gm.campaign());
        publishLastTurn(gm.campaign());
        gm.trigger("restore");
        gm.clickRow("backups", "1");
        look(gm, "restore");
        gm.click("ok");
        QVERIFY(messageInFront(gm).contains(fill(Text::tr("The file as it was is kept as backup %1."), 3)));
        QCOMPARE(dynamic_cast<QMessageBox&>(gm.front()).icon(), QMessageBox::Warning);
        look(gm, "restored");
        QCOMPARE(gm.campaign().turn(), 3);
    }

    void aFileThatDoesNotOpenIsOfferedItsBackups() {
        const TestCampaign campaign;
        campaign.play();
        campaign.play();
        const QString newest = backupsOf(campaign.path()).first().path;
        writeBytes(campaign.path(), bytesOf(campaign.path()).left(9000));
        writeBytes(newest, "rotten");
        Driver gm;
        gm.window.openCampaign(campaign.path());
        gm.settle();
        QVERIFY(gm.label("cause").contains(Text::tr("This campaign file is damaged.")));
        gm.click("ok");
        QVERIFY(gm.label("refusal").contains(fill(Text::tr("Backup %1 is damaged. Choose another."), 2)));
        look(gm, "restore-damaged");
        gm.clickRow("backups", "1");
        gm.click("ok");
        QVERIFY(messageInFront(gm).contains(fill(Text::tr("The file as it was is kept as backup %1."), 3)));
        QCOMPARE(gm.campaign().turn(), 3);
    }
};

const Suite<RestoreTest> restoreSuite(__FILE__);

} // namespace flagplot::test

#include "restore_test.moc"
