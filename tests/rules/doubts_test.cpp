#include "model/campaign/reports.h"
#include "model/campaign/unsaved_sheet.h"
#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace flagplot::test {

class DoubtsTest : public QObject {
    Q_OBJECT

    static constexpr auto hedged = "Anvil: shoot D2.\nmaybe Hammer to E8?";

    static Doubt::Answer answerWith(const OpenDoubt& doubt, const QString& orders) {
        for (const Doubt::Answer& answer : doubt.answers)
            if (answer.orders == orders)
                return answer;
        fail(orders + " is not on offer for " + doubt.words);
    }

    static OpenDoubt onlyDoubt(const Campaign& campaign) {
        const QList<OpenDoubt> open = openDoubts(*campaign.now());
        if (open.size() != 1)
            fail(fill("%1 doubts are open", open.size()));
        return open.first();
    }

private Q_SLOTS:
    void anAnswerOutlastsAnAmendmentAndARestartUntilItIsUndone() {
        TestCampaign campaign;
        campaign.send(0, hedged);
        const QDateTime receivedAt = campaign->now()->sheet(0).receivedAt;
        const OpenDoubt doubt = onlyDoubt(*campaign);
        must(settle(*campaign, doubt, answerWith(doubt, "Hammer: Jump to E8.")));
        QCOMPARE(campaign->now()->sheet(0).receivedAt, receivedAt);
        QVERIFY(!settle(*campaign, doubt, {}));
        must(addSheet(*campaign, 0, {.text = "Anvil: jump to E1"}, Filing::Amend));
        campaign.reopen();
        QCOMPARE(openDoubts(*campaign->now()).size(), 0);
        QCOMPARE(textsOf(campaign->now()->check(0).orders),
                 (QStringList{"Anvil: Shoot D2.", "Hammer: Jump to E8.", "Anvil: Jump to E1."}));
        must(campaign->undo());
        must(campaign->undo());
        QCOMPARE(onlyDoubt(*campaign).shortId(), doubt.shortId());
    }

    void anAnswerOutlastsTheMendingOfTheTurnBefore() {
        TestCampaign campaign;
        campaign.play();
        campaign.send(0, hedged);
        must(settle(*campaign, onlyDoubt(*campaign), {}));
        while (campaign->turn() > campaign->firstTurn())
            must(campaign->undo());
        campaign.play();
        QVERIFY(campaign->now()->sheet(0).isIn());
        QCOMPARE(openDoubts(*campaign->now()).size(), 0);
    }

    void onlyAnOpenDoubtReachesThePlayer_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("isSettled");
        for (const char* words : {"maybe Hammer to E8?", "duchess jumps to E8"}) {
            QTest::addRow("open: %s", words) << words << false;
            QTest::addRow("settled: %s", words) << words << true;
        }
    }

    void onlyAnOpenDoubtReachesThePlayer() {
        QFETCH(const QString, words);
        QFETCH(const bool, isSettled);
        const TestCampaign campaign;
        campaign.send(0, "Anvil: shoot D2.\n" + words);
        if (isSettled)
            must(settle(*campaign, onlyDoubt(*campaign), {}));
        QCOMPARE(confirmation(*campaign, 0, campaign->now()->check(0)).contains("E8"), !isSettled);
        campaign.play();
        QCOMPARE(runCommand({"report", campaign.path(), "--player", "Red"}).out.contains("E8"), !isSettled);
    }

    void aNicknameIsRememberedForItsPlayerAlone() {
        TestCampaign campaign;
        campaign.send(0, "Duchess jumps to E8");
        const OpenDoubt doubt = onlyDoubt(*campaign);
        must(settle(*campaign, doubt, answerWith(doubt, "Hammer: Jump to E8.")));
        campaign.play();
        campaign.reopen();
        campaign.send(0, "duchess to F8");
        campaign.send(1, "duchess to C9");
        QCOMPARE(textsOf(campaign->now()->check(0).orders), QStringList{"Hammer: Jump to F8."});
        QCOMPARE(onlyDoubt(*campaign).seat, 1);
        must(forgetNickname(*campaign, 0, "DUCHESS"));
        QCOMPARE(openDoubts(*campaign->now()).size(), 2);
    }

    void typedOrdersThatDoNotReadSettleNothing() {
        const TestCampaign campaign;
        campaign.send(0, hedged);
        const QString latest = campaign->now()->undoText;
        for (const char* typed : {"whatever", "Nobody: jump to E8", "Hammer to E8 or E9"})
            QVERIFY2(!settle(*campaign, onlyDoubt(*campaign), {.orders = typed}), typed);
        QCOMPARE(campaign->now()->undoText, latest);
    }

    void theCommandLineListsAndSettles() {
        const Workspace workspace;
        run("new game --from -", skirmishJson);
        run("orders add game - --player Red", "duchess jumps to E8\nmaybe Anvil to E1?");
        run("orders add game - --player Blue", "Liberty to C2 or C3");
        const QJsonArray doubts = run("doubts game --json").json()["doubts"].toArray();
        QCOMPARE(doubts.size(), 3);
        QCOMPARE(doubts[0]["words"], "duchess jumps to E8");
        QCOMPARE(doubts[0]["answers"][0]["unit"], "Hammer");
        QCOMPARE(doubts[2]["player"], "Blue");
        QVERIFY(run("resolve game --dry-run").err.contains("give no order: 3"));
        const auto command = [&](int doubt, const QString& answer) {
            return fill("settle game %1 %2", doubts[doubt]["id"].toString(), answer);
        };
        QCOMPARE(attempt(command(0, "9")).code, 1);
        QCOMPARE(attempt(command(0, "\"\"")).code, 2);
        run(command(0, "1"));
        QCOMPARE(attempt(command(0, "1")).code, 1);
        run(command(1, "0"));
        QCOMPARE(run(command(2, "Liberty to C1")).out,
                 "Nothing is in doubt.\nRemembered for Red: “duchess” is Hammer.\n");
        const auto campaign = must(Campaign::open("game"));
        QCOMPARE(textsOf(campaign->now()->check(0).orders + campaign->now()->check(1).orders),
                 (QStringList{"Hammer: Jump to E8.", "Liberty: Jump to C1."}));
        QVERIFY(run("forget game --player Red duchess").out.startsWith("Nothing is in doubt."));
        QCOMPARE(attempt("forget game --player Red duchess").code, 1);
    }

    void anyOrderOfAnySampleCanBeTakenBackAndGivenAgain_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"close-quarters", "card-fleets", "league", "station-defense"})
            QTest::newRow(game) << game;
    }

    void anyOrderOfAnySampleCanBeTakenBackAndGivenAgain() {
        QFETCH(const QString, game);
        const QTemporaryDir folder;
        const auto campaign = must(Campaign::createSample(folder.filePath("sample"), *findGame(game)));
        for (const int seat : campaign->now()->due()) {
            const QStringList all = textsOf(campaign->now()->check(seat).orders);
            UnsavedSheet sheet(campaign->now(), seat);
            for (const QString& order : all) {
                // Other orders may be to the unit that it makes.
                if (order.startsWith("Play") || order.contains("named"))
                    continue;
                QStringList rest = all;
                rest.removeOne(order);
                sheet.setOrders(rest);
                QCOMPARE(sheet.text(), "Cancel: " + order + '\n');
                QCOMPARE(textsOf(sheet.check().orders), rest);
                QCOMPARE(openDoubts(seat, sheet.messages(), sheet.check()).size(), 0);
            }
            sheet.setOrders(all);
            QVERIFY(!sheet.isChanged());
        }
    }

    void aDraftBringsBackWhatItAmendedOrReplaced() {
        const TestCampaign campaign;
        campaign.send(0, "Anvil: shoot D2.");
        UnsavedSheet sheet(campaign->now(), 0);
        const auto recovered = [&] {
            UnsavedSheet again(campaign->now(), 0);
            again.recover(sheet.draft());
            return textsOf(again.check().orders);
        };
        sheet.setText("hammer -> e8 please");
        sheet.setOrders(textsOf(sheet.check().orders) << "Anvil: Jump to E1.");
        QCOMPARE(recovered(), (QStringList{"Anvil: Shoot D2.", "Hammer: Jump to E8.", "Anvil: Jump to E1."}));
        sheet.rewrite();
        sheet.setText("Hammer: shoot D9");
        QCOMPARE(recovered(), QStringList{"Hammer: Shoot D9."});
    }
};

const Suite<DoubtsTest> doubtsSuite(__FILE__);

} // namespace flagplot::test

#include "doubts_test.moc"
