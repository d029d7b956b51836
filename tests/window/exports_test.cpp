#include "tests/support/suite.h"
#include "tests/window/driver.h"
#include "views/tasks/background.h"

#include <QFileDialog>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>

namespace flagplot::test {

class ExportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPackCanBeCancelled() {
        Driver gm;
        gm.openSample();
        gm.trigger("publish");
        gm.type("folder", gm.path("pack"));
        // Not through the driver, which would wait for the work to end.
        QTest::mouseClick(&gm.find("write"), Qt::LeftButton);
        QCOMPARE(gm.front().objectName(), "working");
        QTest::mouseClick(gm.front().findChild<QPushButton*>(), Qt::LeftButton);
        gm.settle();
        QCOMPARE(gm.label("status"), Progress::cancellation().text);
        QVERIFY(!QFile::exists(gm.path("pack")) && !gm.campaign().isPublished());
        gm.click("write");
        QVERIFY(QFile::exists(gm.path("pack/public/map.png")) && gm.campaign().isPublished());
    }

    void whatHappenedIsCopiedAndSaved() {
        Driver gm;
        gm.open(skirmish());
        gm.paste("Anvil: Shoot D2.");
        gm.resolve();
        gm.trigger("exportMap");
        gm.choose("content", "What happened");
        QApplication::clipboard()->clear();
        gm.click("copy");
        QVERIFY(QApplication::clipboard()->image().width() > 700);
        QTimer::singleShot(0, this, [&] {
            auto* files = qobject_cast<QFileDialog*>(&gm.front());
            files->findChild<QLineEdit*>()->setText(gm.path("fight.svg"));
            static_cast<QDialog*>(files)->accept();
        });
        gm.click("save");
        QCOMPARE(gm.label("status"), "Saved fight.svg.");
        QVERIFY(bytesOf(gm.path("fight.svg")).contains("What happened in turn 3"));
    }

    void eachPlayerHasTheirOwnMessageAndPrintouts() {
        for (const QString& id : {QString("close-quarters"), QString("card-fleets")}) {
            Driver gm;
            gm.openSample(*findGame(id));
            gm.trigger("publish");
            gm.front().findChild<QTabWidget*>()->setCurrentIndex(2);
            const QString name = gm.campaign().standing().seats[1].name;
            gm.choose("seat", name);
            gm.click("copyMessage");
            QVERIFY(QApplication::clipboard()->text().section('\n', 0, 0).endsWith("for " + name));
            QCOMPARE(gm.front().findChild<QWidget*>("printCutOuts")->isVisible(), id == "card-fleets");
            gm.click(id == "card-fleets" ? "printCutOuts" : "print");
            QVERIFY(gm.front().inherits("QPrintPreviewDialog"));
        }
    }
};

const Suite<ExportsTest> exportsSuite(__FILE__);

} // namespace flagplot::test

#include "exports_test.moc"
