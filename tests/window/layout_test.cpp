#include "tests/support/suite.h"
#include "tests/window/driver.h"

#include <QAbstractButton>
#include <QSettings>
#include <QTabWidget>

namespace flagplot::test {

/// Visits every page, dock and dialog in both appearances. With FLAGPLOT_SCREENSHOTS set to a folder, it saves each.
class LayoutTest : public QObject {
    Q_OBJECT

    static void look(Driver& gm, const QString& name) {
        QWidget& front = gm.front();
        if (front.inherits("QWizard") || front.height() > 600)
            front.resize(gm.hasDialog() ? QSize(1200, 660) : QSize(1280, 690));
        gm.settle();
        if (const QString folder = qEnvironmentVariable("FLAGPLOT_SCREENSHOTS"); !folder.isEmpty())
            front.grab().save(
                fill("%1/%2-%3.png", folder, QSettings().value("dark").toBool() ? "dark" : "light", name));
        QVERIFY2(front.width() <= 1280 && front.height() <= 690,
                 qPrintable(name + " does not fit a 1280 by 720 screen"));
        for (const QWidget* widget : front.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const bool hasText = label != nullptr || widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                                 widget->inherits("QRadioButton");
            if (!hasText || !widget->isVisible() || widget->property("text").toString().isEmpty())
                continue;
            const bool fits = label != nullptr && label->wordWrap()
                                  ? widget->height() >= widget->heightForWidth(widget->width())
                                  : widget->width() >= widget->minimumSizeHint().width();
            QVERIFY2(fits, qPrintable(name + " clips " + widget->property("text").toString()));
        }
    }

    static void lookAtTabs(Driver& gm, const QString& name) {
        auto* tabs = gm.front().findChild<QTabWidget*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            look(gm, name + QString::number(tab));
        }
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("dark");
        QTest::newRow("dark") << true;
        QTest::newRow("light") << false;
    }

    void init() {
        QFETCH_GLOBAL(bool, dark);
        QSettings().clear();
        QSettings().setValue("dark", dark);
    }

    void cleanupTestCase() { QSettings().clear(); }

    void settingUp() {
        Driver gm;
        look(gm, "welcome");
        gm.click("new");
        gm.type("file", gm.path());
        look(gm, "new-name");
        gm.next();
        gm.clickRow("sources", "Generated");
        gm.choose("generatedSeats", "6");
        for (const char* page : {"new-map", "new-players", "new-terrain"}) {
            look(gm, page);
            gm.next();
        }
        gm.tick("running");
        look(gm, "new-rules");
        gm.next();
        gm.clickHex("runningBoard", "J8");
        look(gm, "new-running");
        gm.wizard(QWizard::BackButton);
        gm.tick("running");
        gm.finish();
        look(gm, "empty");
        gm.click("nextStep");
        gm.paste("Interdictor w/ grav shift\nISD2 w/ prox mines\nGladiator II\n3x TIEs\n");
        look(gm, "fleet-list");
        gm.click("tidy");
        gm.next();
        gm.click("deployRest");
        look(gm, "fleet-deploy");
    }

    void playing() {
        Driver gm;
        gm.openSample();
        gm.clickHex("board", "H7");
        for (const char* dock : {"builds", "objectives", "history", "roster"}) {
            gm.showDock(dock);
            look(gm, dock);
        }
        for (int overlay = 1; overlay <= 5; ++overlay) {
            gm.trigger(fill("overlay%1", overlay));
            look(gm, fill("overlay%1", overlay));
        }
        gm.trigger("overlay5");
        gm.paste("Actually, ISD shoots H10 and jumps to F7. If it survives, GSD goes to D4.");
        look(gm, "inbox");
        gm.click("ok");
        gm.trigger("orders");
        gm.clickHex("ordersBoard", "H9");
        look(gm, "orders");
        gm.press(Qt::Key_Escape);
        gm.trigger("resolve");
        look(gm, "resolve-sheets");
        gm.tick("byHand");
        gm.next();
        QTest::keyClicks(&gm.find("faces"), "6245");
        look(gm, "resolve-dice");
        gm.wizard(QWizard::BackButton);
        gm.click(*gm.find("byHand").previousInFocusChain(), {8, 8});
        gm.next();
        gm.click("nextStep");
        gm.click("nextStep");
        look(gm, "resolve-result");
        gm.finish();
        look(gm, "report");
    }

    void editingAndPublishing() {
        Driver gm;
        gm.openSample();
        gm.clickHex("board", "H7");
        for (const char* action : {"editSelected", "addBuild", "editMap", "addObjective", "award", "editPlayer",
                                   "editRules", "desk", "exportMap"}) {
            gm.trigger(action);
            look(gm, action);
            gm.press(Qt::Key_Escape);
        }
        gm.trigger("editCatalogue");
        lookAtTabs(gm, "catalogue");
        gm.press(Qt::Key_Escape);
        gm.resolve();
        gm.trigger("publish");
        gm.choose("format", "Discord");
        lookAtTabs(gm, "publish");
    }
};

const Suite<LayoutTest> suite(__FILE__);

} // namespace flagplot::test

#include "layout_test.moc"
