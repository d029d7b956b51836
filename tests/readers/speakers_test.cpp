#include "model/campaign/inbox.h"
#include "model/campaign/seen_turns.h"
#include "model/campaign/sender.h"
#include "model/core/seeded_random.h"
#include "tests/readers/reading.h"
#include "tests/support/command_line.h"
#include "tests/support/six_players.h"

#include <QTemporaryDir>
#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

QString ordersIn(const SheetCheck& check) {
    QStringList orders;
    for (const CheckedOrder& order : check.orders)
        orders << order.text;
    return orders.join(' ');
}

QByteArray mailFrom(const QByteArray& sender, const QDateTime& time, const QByteArray& body) {
    return "From: " + sender + "\nDate: " + time.toString(Qt::RFC2822Date).toUtf8() +
           "\nSubject: Re: turn 3\nMIME-Version: 1.0\n\n" + body + '\n';
}

class SpeakersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("game.flagplot");
        QCOMPARE(runCommand({"new", path_, "--from", "-"}, QJsonDocument(sixPlayers()).toJson()).code, 0);
    }

    void sixPlayersChatIsSixSheetsAndOneUndo() {
        const Output output = inbox(sixPlayersChat());
        QCOMPARE(output.code, 0);
        QCOMPARE(sheets(), sixPlayersOrders());
        QVERIFY(output.err.contains("To remember “violet_rules” as a handle of Violet"));
        QCOMPARE(runCommand({"undo", path_}).code, 0);
        QCOMPARE(sheets(), QStringList(6));
    }

    void aChannelPastedAgainFilesOnlyWhatIsNew() {
        inbox(sixPlayersChat());
        QCOMPARE(inbox(sixPlayersChat()).code, 1);
        QCOMPARE(inbox(sixPlayersChat() + "Amber — 28/12/2020 20:00\nAnvil: Jump to D2").out,
                 "Filed as orders of Amber.\n");
        QCOMPARE(sheets().first(), "Anvil: Jump to D2.");
    }

    void anOlderMessageDoesNotUndoTheGmsCorrection() {
        add("Amber", "Anvil: Jump to B3");
        QVERIFY(inbox(sixPlayersChat()).err.contains("Amber sent this before the sheet that is in"));
        QCOMPARE(sheets().mid(0, 2), (QStringList{"Anvil: Jump to B3.", "Comet: Jump to D4."}));
    }

    void strangersAreHeldUntilTheyHaveHandles() {
        const QString chat =
            "[28/12/2020, 18:00] Morgan: Write Auger: Jump to G2\n[28/12/2020, 18:05] Sam: Anvil: Jump to D2";
        const Output held = inbox(chat);
        QCOMPARE(held.code, 1);
        QVERIFY2(held.err.contains("Who is “Sam”? The message suits Amber."), qPrintable(held.err));
        QCOMPARE(add("Amber", chat).code, 1);
        runCommand({"player", "set", path_, "GM", "--handle", "Morgan"});
        runCommand({"player", "set", path_, "Cobalt", "--handle", "sam"});
        QCOMPARE(runCommand({"player", "set", path_, "amber", "--handle", "@Sam", "--handle", "s@example.invalid"}).out,
                 "Amber goes by @Sam and s@example.invalid.\n");
        QCOMPARE(inbox(chat).code, 0);
        QCOMPARE(sheets().mid(0, 2), (QStringList{"Anvil: Jump to D2.", ""}));
    }

    void ordersAddTakesOnlyThatPlayersWords() {
        const Output output = add("Onyx", sixPlayersChat());
        QCOMPARE(sheets(), (QStringList{"", "", "", sixPlayersOrders()[3], "", ""}));
        QVERIFY(!output.out.contains("Anvil") && !output.out.contains("Raven"));
        QVERIFY(
            add("Onyx", sixPlayersChat() + "Onyx — 28/12/2020 20:00\nOrca: Jump to Z99").err.contains("<stdin>:24:"));
        QCOMPARE(add("Jade", "Amber — Today at 00:00\nJavelin: Jump to D6").code, 1);
    }

    void anEarlierTurnInAChannelIsHeld() {
        const Output output = inbox("Amber — 20/12/2020 18:00\nTURN 3\nAnvil: Jump to D2\nGM — 20/12/2020 "
                                    "18:01\nand?\nAmber — 20/12/2020 18:02\n"
                                    "Auger: Jump to G2\nAmber — 28/12/2020 18:00\nAnvil: Jump to B2");
        QVERIFY(output.err.contains("may not be meant for this turn"));
        QCOMPARE(sheets().first(), "Anvil: Jump to B2.");
    }

    void aPlayerCannotSendAnothersOrders() {
        const QDateTime now = QDateTime::currentDateTime();
        const QByteArray forward =
            "---------- Forwarded message ----------\nFrom: Amber <a@example.invalid>\nSubject: x\n\nAnvil: Jump to D2";
        for (const QByteArray& body : {forward, QByteArray("Amber — Today at 00:00\nAnvil: Jump to D2")})
            QVERIFY(
                inbox(mailFrom("Cobalt <c@example.invalid>", now, body)).err.contains("came in a message from Cobalt"));
        QCOMPARE(sheets(), QStringList(6));
        QCOMPARE(inbox(mailFrom("Morgan <m@example.invalid>", now, "FYI\n\n" + forward)).code, 0);
        QCOMPARE(sheets().first(), "Anvil: Jump to D2.");
    }

    void anMboxIsFiledInTheOrderOfItsDates() {
        const QDateTime now = QDateTime::currentDateTime();
        const QByteArray next = "From x Mon Dec 28 10:00:00 2020\n";
        inbox(next +
              mailFrom("Amber <a@example.invalid>", now,
                       "Anvil: Jump to B2\n\nOn 28 Dec 2020, GM wrote:\nAuger: Jump to G2\n") +
              next + mailFrom("Amber <a@example.invalid>", now.addSecs(-600), "Anvil: Jump to D2\n") + next +
              mailFrom("Cobalt <c@example.invalid>", now.addSecs(600), "Comet: Jump to D4\n"));
        QCOMPARE(sheets().mid(0, 2), sixPlayersOrders().mid(0, 2));
    }

    void lateGoesByTheMessagesOwnTimeUnlessTheGmRules() {
        const QDateTime now = QDateTime::currentDateTime();
        CampaignDetails details = open()->details();
        details.deadlines[4] = now.addSecs(-3600);
        QVERIFY(open()->setDetails(details));
        QCOMPARE(inbox(mailFrom("Amber <a@example.invalid>", now.addSecs(-7200), "Anvil: Jump to D2")).out,
                 "Filed as orders of Amber.\n");
        QCOMPARE(inbox(mailFrom("Cobalt <c@example.invalid>", now.addSecs(-60), "Comet: Jump to D4")).out,
                 "Filed as orders of Cobalt, late.\n");
        QCOMPARE(inbox("Javelin: Jump to D6").out, "Filed as orders of Jade, late.\n");
        runCommand({"player", "set", path_, "Cobalt", "--late", "no"});
        QVERIFY(!isLate(*open(), 1) && isLate(*open(), 2));
    }

    void whatWasSentBeforeTheTurnOpenedIsNotFiled() {
        QCOMPARE(runCommand({"resolve", path_}).code, 0);
        QVERIFY(markPublished(*open(), 4, QDateTime::currentDateTime()));
        QVERIFY(inbox(sixPlayersChat()).err.contains("Amber sent this before turn 5 opened"));
        inbox(sixPlayersChat() + "Amber — " + QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm") +
              "\nAuger: Jump to G2");
        QCOMPARE(sheets(), (QStringList{"Auger: Jump to G2.", "", "", "", "", ""}));
    }

    void aLongConversationKeepsItsOrder() {
        const QString round = "Amber: Anvil: Jump to D2\nCobalt: hello\n";
        QCOMPARE(inbox("Amber: Auger: Jump to G2\n" + round.repeated(300) + "Amber: Anvil: Jump to B2").code, 0);
        QVERIFY(sheets().first().startsWith("Auger: Jump to G2.") && sheets().first().endsWith("Anvil: Jump to B2."));
    }

    /// Somebody else's words would be a good order of Amber's. However they are wrapped, only her own may be taken.
    void noWrappingMakesAnOrderOfAnothersWords() {
        const QStringList greetings{"", "Hi!\n", "Evening all\n\n", "TURN 4\n", "@GM ", "Hello GM,\n\n"};
        const QStringList quotations{
            "> %1\n",
            "[quote]%1[/quote]\n",
            "[QUOTE=\"GM, post: 7\"]\n%1\n[/QUOTE]\n",
            "GM said:\n%1\nClick to expand...\n",
            "<blockquote>%1</blockquote>\n",
            "[s]%1[/s]\n",
            "GM wrote:\n%1\n",
            "On 28 Dec 2020, GM wrote:\n%1\n",
            "Quote from: GM on December 28, 2020\n%1\n",
            "Von: GM <gm@example.invalid>\nGesendet: Montag, 28. Dezember 2020 10:15\n\n%1\n",
            "-----Message d'origine-----\n%1\n",
            "---------- Forwarded message ----------\nFrom: GM <gm@example.invalid>\nSubject: x\n\n%1\n",
            "/* %1 */\n"};
        const QStringList lineQuotations{"%1", "// %1", "~~%1~~", "you said \"%1\""};
        const QStringList headers{"%1 — 28/12/2020 18:0%2\n",
                                  "%1\n — Yesterday at 6:0%2 PM\n",
                                  "[28/12/2020, 18:0%2:11] %1: ",
                                  "12/28/20, 6:0%2 PM - %1: ",
                                  "Post by %1 » Mon Dec 28, 2020 6:0%2 pm\n",
                                  "%1\nMember\nDec 28, 2020\n#%2\n",
                                  "%1, [28.12.2020 18:0%2]\n",
                                  "From: %1 <%2@example.invalid>\nDate: 28 Dec 2020 18:0%2\n\n"};
        const QStringList others{"GM", "Cobalt", "Morgan", "Amber's rival", "Game Master"};
        const auto campaign = open();
        QStringList misread;
        int taken = 0;
        constexpr int runs = 300;
        for (int seed = 0; seed < runs; ++seed) {
            SeededRandom random(seed);
            const auto any = [&](const QStringList& choices) { return choices[random.below(choices.size())]; };
            QString foreign = any(lineQuotations).arg("Auger: Jump to G2");
            for (int depth = 1 + random.below(2); depth > 0; --depth) {
                const QString form = any(quotations);
                foreign = form.arg(form.startsWith('>') ? foreign.trimmed().replace("\n", "\n> ") : foreign);
            }
            QString text = any(greetings);
            const QString own = "Anvil: Jump to D2\n";
            text += random.below(4) == 0 ? '\n' + foreign + '\n' + own : own + '\n' + foreign;
            if (const QString header = any(headers); random.below(3) > 0) {
                const QString before = header.arg(any(others), "1") + "Auger: Jump to G2\n\n";
                const QString after = header.arg(any(others), "3") + "Auger: Jump to G2\n";
                text = (random.below(2) == 0 ? before : QString()) + header.arg("Amber", "2") + text + '\n' + after;
            }
            QStringList found;
            if (const Result<Message> words = wordsOf(*campaign, 0, {.text = text}))
                found << ordersIn(checkWith(*campaign->now(), {0, {*words}, Filing::Replace}));
            taken += found.value(0).contains("Anvil") ? 1 : 0;
            const Result<QList<InboxItem>> items = sortMessage(*campaign, {.text = text});
            for (const InboxItem& item : *items)
                if (!item.isHeld() && item.delivery.seat == 0)
                    found << ordersIn(checkWith(*campaign->now(), item.delivery));
            if (found.join(' ').contains("Auger"))
                misread << text;
        }
        QVERIFY2(misread.isEmpty(), qPrintable(misread.join("\n====\n")));
        QVERIFY2(taken > runs * 2 / 3, qPrintable(QString::number(taken)));
    }

private:
    [[nodiscard]] std::unique_ptr<Campaign> open() const { return std::move(*Campaign::open(path_)); }
    Output inbox(const QString& text) const { return runCommand({"inbox", path_, "-"}, text.toUtf8()); }
    Output add(const QString& player, const QString& text) const {
        return runCommand({"orders", "add", path_, "--player", player, "-"}, text.toUtf8());
    }

    [[nodiscard]] QStringList sheets() const {
        const auto campaign = open();
        QStringList all;
        for (int seat = 0; seat < 6; ++seat)
            all << ordersIn(campaign->now()->check(seat));
        return all;
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;
};

const Suite<SpeakersTest> speakersSuite(__FILE__);

} // namespace

#include "speakers_test.moc"
