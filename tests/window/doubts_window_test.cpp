#include "model/campaign/unsaved_sheet.h"
#include "tests/support/suite.h"
#include "tests/window/looking.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace flagplot::test {

class DoubtsWindowTest : public QObject {
    Q_OBJECT

    static void open(Driver& gm, const QStringList& sheets) {
        gm.open(skirmish());
        for (int seat = 0; seat < sheets.size(); ++seat)
            must(addSheet(gm.campaign(), seat, {.text = sheets[seat]}));
        gm.settle();
    }

    static QString ordersOf(Driver& gm, int seat) { return textsOf(gm.campaign().now()->check(seat).orders).join(' '); }

    static void typeAndEnter(Driver& gm, const QString& text) {
        for (const QChar character : text)
            QTest::keyClicks(QApplication::focusWidget(), character);
        gm.press(Qt::Key_Return);
    }

    static QTextCharFormat formatOf(Driver& gm, const QString& id, const QString& words) {
        const QTextCursor found = gm.find<QPlainTextEdit>(id).document()->find(words);
        const int at = found.selectionStart() - found.block().position();
        for (const QTextLayout::FormatRange& range : found.block().layout()->formats())
            if (at >= range.start && at < range.start + range.length)
                return range.format;
        fail(words + " is not marked");
    }

private Q_SLOTS:
    void theTurnsDoubtsTakeOneKeyEach() {
        Driver gm;
        open(gm, {"duchess jumps to E8\nmaybe Anvil to E1?", "Liberty to C2 or C3"});
        QCOMPARE(gm.find<QAbstractButton>("nextStep").text(), "Settle what is in doubt (3)");
        gm.click("nextStep");
        QVERIFY(gm.cell("answers", 0).contains("“duchess” is Hammer"));
        gm.press(Qt::Key_9);
        QCOMPARE(gm.label("doubtCount"), "Doubt 1 of 3");
        gm.press(Qt::Key_1);
        QCOMPARE(gm.rows("orderList"), "Hammer: Jump to E8.\n");
        gm.press(Qt::Key_0);
        QCOMPARE(gm.label("player"), "Blue");
        gm.press(QKeySequence::Undo);
        QVERIFY(gm.label("question").contains("Anvil to E1"));
        gm.press(Qt::Key_Right);
        typeAndEnter(gm, "nonsense");
        QVERIFY(gm.label("refusal").contains("nonsense"));
        gm.press(Qt::Key_Escape);
        typeAndEnter(gm, "Liberty to C1");
        gm.clickRow("answers", "Anvil: Jump to E1.");
        QVERIFY(!gm.hasDialog());
        QCOMPARE(ordersOf(gm, 0), "Hammer: Jump to E8. Anvil: Jump to E1.");
        QCOMPARE(ordersOf(gm, 1), "Liberty: Jump to C1.");
        QCOMPARE(gm.find<QAbstractButton>("nextStep").text(), "Resolve turn 3");
    }

    void aHeldKeyOrADoubleClickAnswersOnce() {
        Driver gm;
        open(gm, {"maybe Hammer to E8?\n\nmaybe Anvil to E1?", "Liberty to C2 or C3"});
        gm.press(QKeySequence("Ctrl+D"));
        gm.press(Qt::Key_0);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_0, {}, "0", true);
        QApplication::sendEvent(QApplication::focusWidget(), &repeat);
        QTest::mouseDClick(gm.front().windowHandle(), Qt::LeftButton, {},
                           gm.find("answers").mapTo(&gm.front(), QPoint(60, 12)));
        QCOMPARE(openDoubts(*gm.campaign().now()).size(), 1);
    }

    void resolveAsksFirstAndPointsOutUnspentCredits() {
        Driver gm;
        open(gm, {"maybe Hammer to E8?", "Build 10/20 X-Wing on A5."});
        gm.press(QKeySequence("Ctrl+R"));
        gm.click("goOn");
        QVERIFY(gm.rows("problems").contains("Hammer to E8"));
        gm.press(Qt::Key_Escape);
        gm.press(QKeySequence("Ctrl+R"));
        gm.press(Qt::Key_1);
        QCOMPARE(gm.rows("problems"), "Red: 10 of 10 credits are unspent, and will be lost (B1).\n");
    }

    void spansDifferInMoreThanColour() {
        const QString text = "Evening all!\r\n> Liberty: shoot D1\r\nAnvil: shoot D2\r\nmaybe Hammer to E8?";
        Driver gm;
        gm.open(skirmish());
        gm.trigger("orders");
        gm.paste(text);
        for (const char* id : {"sheet", "messages"}) {
            QCOMPARE(formatOf(gm, id, "Anvil").fontWeight(), QFont::Bold);
            QVERIFY(formatOf(gm, id, "Liberty").fontItalic());
            QCOMPARE(formatOf(gm, id, "Hammer").underlineStyle(), QTextCharFormat::WaveUnderline);
            QCOMPARE(formatOf(gm, id, "Evening").font(), QFont());
            gm.click("save");
            must(addSheet(gm.campaign(), 0, {.text = text}));
            gm.clickRow("players", "Red");
            gm.trigger("orders");
        }
    }

    void aClickLeavesTheMovesOfATable_data() {
        QTest::addColumn<bool>("isFiled");
        QTest::newRow("filed") << true;
        QTest::newRow("pasted") << false;
    }

    void aClickLeavesTheMovesOfATable() {
        QFETCH(const bool, isFiled);
        const QString table = "SHIPS/SQUADRONS\tHP\tSTARTING LOCATIONS\tENDING LOCATIONS\n"
                              "1 Anvil\t\tD1\t\n1 Hammer\t\tD8\tE8\n\nmaybe Hammer shoots D9?";
        Driver gm;
        open(gm, isFiled ? QStringList{table} : QStringList());
        gm.clickRow("players", "Red");
        gm.trigger("orders");
        if (!isFiled)
            gm.paste(table);
        gm.clickHex("ordersBoard", "D1");
        gm.clickHex("ordersBoard", "E1");
        QCOMPARE(gm.sheet(), "Anvil: Jump to E1.\n");
        gm.click("save");
        QCOMPARE(ordersOf(gm, 0), "Hammer: Jump to E8. Anvil: Jump to E1.");
        QCOMPARE(gm.campaign().now()->sheet(0).messages.first().text, table);
        QCOMPARE(openDoubts(*gm.campaign().now()).size(), 1);
    }

    void aSheetIsSettledTrimmedAndSavedAsOneChange() {
        Driver gm;
        open(gm, {"Anvil: shoot D2, jump to E1\nduchess jumps to E8"});
        gm.clickRow("players", "Red");
        gm.trigger("orders");
        gm.press(Qt::Key_1);
        gm.clickRow("orderList", "Shoot D2");
        gm.press(Qt::Key_Delete);
        gm.click("save");
        QCOMPARE(ordersOf(gm, 0), "Anvil: Jump to E1. Hammer: Jump to E8.");
        QCOMPARE(gm.campaign().now()->sheet(0).hints.nicknames.at("duchess"), "Hammer");
        gm.trigger("undo");
        QCOMPARE(openDoubts(*gm.campaign().now()).size(), 1);
        QVERIFY(ordersOf(gm, 0).contains("Shoot D2"));
    }

    void ofAPastedConversationOnlyThePlayersWordsAreKept() {
        Driver gm;
        gm.open(skirmish());
        gm.trigger("orders");
        gm.paste("Blue — Today at 21:04\nLiberty: shoot D1\nRed — Today at 21:06\nAnvil: shoot D2\n");
        QCOMPARE(gm.rows("orderList"), "Anvil: Shoot D2.\n");
        QVERIFY(!gm.sheet().contains("Liberty"));
    }

    void aSheetIsRewrittenButNotToNothing() {
        Driver gm;
        open(gm, {"Anvil: shoot D2"});
        gm.clickRow("players", "Red");
        gm.trigger("orders");
        gm.click("rewrite");
        QCOMPARE(gm.sheet(), "Anvil: shoot D2");
        gm.press(Qt::Key_Delete);
        gm.click("save");
        QVERIFY(gm.front().property("text").toString().contains("Pass"));
        gm.press(Qt::Key_Return);
        gm.type("sheet", "Hammer: shoot D9.");
        gm.click("save");
        QCOMPARE(ordersOf(gm, 0), "Hammer: Shoot D9.");
    }

    void everyGameHasItsDoubtsSettled_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("orders");
        QTest::newRow("league") << "league" << "Player: Ember\nmaybe Firebrands attack Vega?"
                                << "Firebrands: Attack Vega.";
        QTest::newRow("cards") << "card-fleets" << "maybe move Cruiser 1 to F7?" << "Move Cruiser 1 to F7.";
        QTest::newRow("station") << "station-defense" << "maybe J9 fire SW?" << "J9 fire SW";
    }

    void everyGameHasItsDoubtsSettled() {
        QFETCH(const QString, game);
        QFETCH(const QString, message);
        QFETCH(const QString, orders);
        Driver gm;
        gm.openSample(*findGame(game));
        const int seat = gm.campaign().now()->due().first();
        must(withdrawSheet(gm.campaign(), seat));
        gm.find("board").setFocus();
        gm.paste(message);
        // Where players alternate, a sheet is not filed until its doubts are settled.
        const bool isFiled = gm.campaign().standing().mover == everyone;
        if (isFiled)
            gm.click("nextStep");
        gm.press(Qt::Key_1);
        if (!isFiled)
            gm.click("save");
        QVERIFY(!gm.hasDialog());
        QCOMPARE(ordersOf(gm, seat), orders);
        QCOMPARE(gm.campaign().now()->sheet(seat).messages.first().text, message);
    }
};

const Suite<DoubtsWindowTest> doubtsWindowSuite(__FILE__);

} // namespace flagplot::test

#include "doubts_window_test.moc"
