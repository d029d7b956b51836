#include "model/campaign/inbox.h"
#include "tests/support/six_players.h"
#include "tests/support/suite.h"
#include "tests/window/looking.h"

#include <QMimeData>

namespace flagplot::test {

class InboxWindowTest : public QObject {
    Q_OBJECT

    static QString sheetOf(const Driver& gm, int seat) {
        QStringList orders;
        for (const CheckedOrder& order : gm.campaign().now()->check(seat).orders)
            orders << order.text;
        return orders.join(' ');
    }

private Q_SLOTS:
    void sixPlayersChatPastedOnceIsSixSheets() {
        Driver gm;
        gm.open(must(cq::readPosition(sixPlayers())));
        gm.paste(sixPlayersChat());
        look(gm, "new-handles");
        gm.click("ok");
        QCOMPARE(gm.label("progress"), "Turn 4: 6 of 6 sheets in");
        for (int seat = 0; seat < 6; ++seat)
            QCOMPARE(sheetOf(gm, seat), sixPlayersOrders()[seat]);
        QCOMPARE(gm.campaign().details().handlesOf(5), QStringList{"violet_rules"});
        look(gm, "six-sheets");
    }

    void itAsksOnceWhoAStrangerIs() {
        const QString chat =
            "Morgan — 28/12/2020 18:00\nLike so:\nAuger: Jump to G2\nSam — 28/12/2020 18:05\nAnvil: Jump to D2\n";
        Driver gm;
        gm.open(must(cq::readPosition(sixPlayers())));
        gm.paste(chat);
        look(gm, "stranger");
        gm.click("thatIsMe");
        gm.click("ok");
        QCOMPARE(sheetOf(gm, 0), "Anvil: Jump to D2.");
        gm.paste(chat + "Sam — 28/12/2020 18:30\nAnvil: Jump to B2\n");
        QVERIFY(!gm.hasDialog());
        QCOMPARE(sheetOf(gm, 0), "Anvil: Jump to B2.");
    }

    void whatThePageStrikesOutIsNoOrder() {
        Driver gm;
        gm.open(must(cq::readPosition(sixPlayers())));
        auto* copied = new QMimeData;
        copied->setText("Anvil: Jump to D2\nAuger: Jump to G2");
        copied->setHtml("<p>Anvil: Jump to D2</p><p><s>Auger: Jump to G2</s></p>");
        QApplication::clipboard()->setMimeData(copied);
        gm.press(QKeySequence::Paste);
        QCOMPARE(sheetOf(gm, 0), "Anvil: Jump to D2.");
    }

    void theGmRulesASheetOnTime() {
        Driver gm;
        gm.open(must(cq::readPosition(sixPlayers())));
        CampaignDetails details = gm.campaign().details();
        details.deadlines[4] = QDateTime({2020, 12, 28}, {19, 15});
        must(gm.campaign().setDetails(details));
        gm.paste(sixPlayersChat());
        gm.click("ok");
        QVERIFY(isLate(gm.campaign(), 0) && !isLate(gm.campaign(), 1));
        gm.click("details");
        gm.choose("lateness", "On time");
        look(gm, "details");
        gm.click("ok");
        QVERIFY(!isLate(gm.campaign(), 0));
    }
};

const Suite<InboxWindowTest> inboxWindowSuite(__FILE__);

} // namespace flagplot::test

#include "inbox_window_test.moc"
