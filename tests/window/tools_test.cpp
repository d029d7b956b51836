#include "model/campaign/computer_seats.h"
#include "model/core/language.h"
#include "model/games/close_quarters/maps.h"
#include "tests/support/suite.h"
#include "tests/window/driver.h"
#include "views/dialogs/drafts.h"
#include "views/tasks/task.h"

#include <QDirIterator>
#include <QListWidget>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSemaphore>
#include <QSettings>
#include <QTextBrowser>
#include <QTimer>

namespace flagplot::test {

class ToolsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

private Q_SLOTS:
    void cleanup() {
        QSettings().clear();
        useLanguage("en");
    }

    void theLabChartsItsGamesAndCanBeCancelled() {
        Driver gm;
        gm.openSample();
        gm.trigger("lab");
        gm.type("games", "1000000");
        gm.click("run");
        gm.click("cancel");
        QTRY_VERIFY_WITH_TIMEOUT(gm.label("status").contains("Cancelled"), patience);
        QVERIFY(!gm.find("csv").isEnabled());
        gm.type("games", "6");
        gm.tick(cq::houseRuleIds().first());
        gm.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(gm.label("status").startsWith("6 games of computer play"), patience);
        QVERIFY(gm.find("chart").accessibleDescription().contains("Wins by seat, " + gm.position().players[0].name));
        QVERIFY(gm.find("csv").isEnabled());
    }

    void closingTheLabStopsItsWork() {
        Driver gm;
        gm.openSample();
        gm.trigger("lab");
        gm.type("games", "1000000");
        gm.click("run");
        gm.click("close");
        QVERIFY(!gm.hasDialog());
    }

    void halfTypedOrdersOutlastACrash() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("crash.flagplot");
        {
            Driver gm;
            gm.open(skirmish());
            gm.trigger("orders");
            QTest::keyClicks(&gm.find("sheet"), "Anvil: Shoot D");
            QTRY_COMPARE_WITH_TIMEOUT(draftOf(gm.campaign(), 0), "Anvil: Shoot D", patience);
            QVERIFY(QFile::copy(gm.path(), path));
        }
        Driver gm;
        gm.window.openCampaign(path);
        gm.settle();
        QCOMPARE(gm.sheet(), "Anvil: Shoot D");
        QVERIFY(gm.label("recovered").contains("not been saved"));
        QTest::keyClick(&gm.find("sheet"), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&gm.find("sheet"), "2.");
        gm.click("save");
        QCOMPARE(gm.campaign().now()->check(0).orders.size(), 1);
        QCOMPARE(draftOf(gm.campaign(), 0), QString());
    }

    void theComputerFillsASeatAndWaitsAfterUndo() {
        Driver gm;
        gm.open(skirmish());
        gm.trigger("desk");
        gm.choose("seat", "Blue");
        gm.tick("computer");
        gm.click("ok");
        QTRY_VERIFY_WITH_TIMEOUT(gm.campaign().now()->sheet(1).isIn(), patience);
        QVERIFY(!gm.campaign().now()->check(1).orders.isEmpty());
        QVERIFY(gm.find<BoardView>("board").overlay().arrows.isEmpty());
        gm.trigger("undo");
        QTest::qWait(300);
        QVERIFY(!gm.campaign().now()->sheet(1).isIn());
        gm.trigger("pause");
        QTRY_VERIFY_WITH_TIMEOUT(gm.campaign().now()->sheet(1).isIn(), patience);
        gm.trigger("undo");
        QCOMPARE(gm.find<QAbstractButton>("nextStep").text(), "Let the computer go on");
        gm.click("nextStep");
        QTRY_VERIFY_WITH_TIMEOUT(gm.campaign().now()->sheet(1).isIn(), patience);
    }

    void theComputerLeavesWhatCanBeRedone() {
        Driver gm;
        const auto other =
            must(Campaign::create(gm.path(), {&cq::game(), cq::stateOf(skirmish())}, {.computers = {1}}));
        const QString sheet = computerSheet(*other, 1)();
        must(addSheet(*other, 0, {.text = "Anvil: Shoot D2."}));
        must(other->undo());
        gm.window.openCampaign(gm.path());
        gm.settle();
        QTest::qWait(300);
        QVERIFY(!gm.campaign().now()->sheet(1).isIn());
        gm.trigger("redo");
        QTRY_VERIFY_WITH_TIMEOUT(gm.campaign().now()->sheet(1).isIn(), patience);
        QVERIFY(gm.campaign().now()->sheet(0).isIn());
        QCOMPARE(gm.campaign().now()->sheet(1).messages.first().text, sheet);
    }

    void ordersAreSavedAfterAnotherProgramFilesOthers() {
        Driver gm;
        gm.open(skirmish());
        gm.trigger("orders");
        QTest::keyClicks(&gm.find("sheet"), "Anvil: Shoot D2.");
        must(addSheet(*must(Campaign::open(gm.path())), 1, {.text = "Thanks"}));
        gm.click("save");
        QVERIFY(!gm.hasDialog());
        QVERIFY(gm.campaign().now()->seatsWithoutSheet().isEmpty());
    }

    void briefWorkShowsNoDialogAndLosesNoKey() {
        Driver gm;
        gm.open(skirmish());
        gm.resolve();
        gm.resolve();
        for (int press = 0; press < 2; ++press)
            QTest::keySequence(gm.window.windowHandle(), QKeySequence::Undo);
        QVERIFY(!gm.hasDialog());
        QTRY_COMPARE(gm.campaign().turn(), 3);
        QTRY_VERIFY(!Task::isBusy(gm.window));
    }

    void workThatDragsOnCanBeCancelled() {
        Driver gm;
        const auto gate = std::make_shared<QSemaphore>();
        std::optional<Result<bool>> given;
        Task::start(
            &gm.window, [gate](Progress&) { return Result(gate->tryAcquire(1, patience)); },
            [&](const Result<bool>& result) { given = result; })
            ->holdInput("Waiting");
        QVERIFY(Task::isBusy(gm.window));
        QTRY_COMPARE(gm.front().objectName(), "working");
        QTest::mouseClick(gm.front().findChild<QAbstractButton*>(), Qt::LeftButton);
        QVERIFY(!Task::isBusy(gm.window));
        gate->release();
        gm.settle();
        QCOMPARE(given.value_or(true).problems(), Problems{Progress::cancellation()});
    }

    void aDraftThatWasOvertakenIsGivenOnce() {
        const QTemporaryDir folder;
        const auto campaign = must(Campaign::createSample(folder.filePath("war"), cq::game()));
        setDraft(*campaign, 0, "Anvil");
        resolveNow(*campaign);
        QCOMPARE(draftOf(*campaign, 0), QString());
        QCOMPARE(takeOvertakenDraft(*campaign, 0), "Anvil");
        QCOMPARE(takeOvertakenDraft(*campaign, 0), QString());
    }

    void aRefusedMessageCanBeMendedAndEarlierTurnsPublished() {
        Driver gm;
        gm.openSample(*findGame("card-fleets"));
        gm.resolve();
        gm.find("board").setFocus();
        gm.paste("Attack Z9 with nothing at all");
        gm.click("rewrite");
        gm.type("sheet", "Pass");
        gm.click("save");
        const Message filed = gm.campaign().now()->sheet(gm.campaign().standing().mover).messages.value(0);
        QCOMPARE(filed.text, "Pass");
        QCOMPARE(filed.original, "Attack Z9 with nothing at all");
        gm.resolve();
        gm.trigger("publish");
        gm.click("earlier");
        gm.click("copy1");
        gm.click("close");
        QVERIFY(isPublished(gm.campaign(), gm.campaign().turn() - 2));
        QVERIFY(!gm.front().findChild<QWidget*>("earlier")->isVisible());
    }

    void theComputerSuggestsAFleet() {
        Driver gm;
        gm.open(must(cq::readPosition(cq::shippedMapJson("duel"))));
        gm.trigger("fleet");
        gm.click("suggest");
        gm.next();
        gm.finish();
        QVERIFY(!gm.campaign().standing().seats[0].needsFleet);
    }

    void anyGameAsksAboutAnUnclearMessage_data() { // NOLINT(readability-identifier-naming)
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("kinds");
        QTest::newRow("card-fleets") << "card-fleets" << 3;
        QTest::newRow("league") << "league" << 2;
        QTest::newRow("station-defense") << "station-defense" << 2;
    }

    void anyGameAsksAboutAnUnclearMessage() {
        QFETCH(const QString, game);
        Driver gm;
        gm.openSample(*findGame(game));
        gm.find("board").setFocus();
        gm.paste("See you on Sunday");
        QTEST(gm.find<QComboBox>("kind").count(), "kinds");
        gm.press(Qt::Key_Escape);
        gm.trigger("undo");
        QCOMPARE(gm.window.viewModel()->selection(), Selection());
    }

    void enterOnASheetOpensItAndNoMore() {
        Driver gm;
        gm.openSample();
        gm.trigger("resolve");
        auto& wizard = dynamic_cast<QWizard&>(gm.front());
        gm.clickRow("sheets", gm.position().players[1].name);
        gm.press(Qt::Key_Return);
        QVERIFY(&gm.front() != &wizard);
        QCOMPARE(wizard.currentId(), wizard.startId());
    }

    void helpOpensEveryPageOfTheManual() {
        Driver gm;
        gm.trigger("manual");
        auto* manual = gm.window.findChild<QDialog*>("manual");
        auto* contents = manual->findChild<QListWidget*>("contents");
        const auto* page = manual->findChild<QTextBrowser*>("page");
        QCOMPARE(contents->count(), QDir(sourcePath("docs")).entryList({"*.md"}).size() - 1);
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            QVERIFY2(page->toPlainText().size() > 300, qPrintable(contents->item(row)->text()));
        }
        contents->setCurrentRow(0);
        if (const QString folder = qEnvironmentVariable("FLAGPLOT_SCREENSHOTS"); !folder.isEmpty())
            manual->grab().save(folder + "/manual.png");
    }

    void theManualHasNoBrokenLink() {
        const QRegularExpression link("\\]\\(([^)#:]+)(#[^)]*)?\\)");
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages << QFileInfo(sourcePath("README.md"));
        for (const QFileInfo& page : std::as_const(pages))
            for (const auto& match : link.globalMatch(QString(bytesOf(page.filePath()))))
                QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(page.fileName() + ": " + match.captured(1)));
    }

    void theLanguageChangesAtOnceAndIsRemembered() {
        Driver gm;
        gm.openSample();
        gm.trigger("language-de");
        QCOMPARE(gm.window.menuBar()->actions().first()->text(), "&Datei");
        QCOMPARE(QSettings().value("language").toString(), "de");
        QCOMPARE(gm.campaign().path(), gm.path());
        gm.trigger("language-en");
        QCOMPARE(gm.window.menuBar()->actions().first()->text(), "&File");
    }
};

const Suite<ToolsTest> toolsSuite(__FILE__);

} // namespace flagplot::test

#include "tools_test.moc"
