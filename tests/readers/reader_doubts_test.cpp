#include "model/campaign/games.h"
#include "model/core/seeded_random.h"
#include "model/games/close_quarters/reading/sheet_check.h"
#include "model/reading/words/reply.h"
#include "tests/readers/reading.h"
#include "tests/support/fixtures.h"

#include <QTest>

namespace flagplot::test {

class ReaderDoubtsTest : public QObject {
    Q_OBJECT

    static cq::SheetReading read(const QStringList& texts, const ReadingHints& hints = {}) {
        QList<Message> messages;
        for (const QString& text : texts)
            messages << Message{.text = text};
        return cq::readSheet(turnFour(), 0, messages, hints);
    }

private Q_SLOTS:
    void aSettledDoubtGivesItsOrderOrNothing() {
        const QString text = "TIE to G4\nISD shoots D8";
        const Doubt doubt = read({text}).doubts.value(0);
        QCOMPARE(text.mid(doubt.span.offset, doubt.span.length), "TIE to G4");
        QCOMPARE(doubt.answers.size(), 2);
        const cq::SheetReading taken = read({"Hello", text}, {.settled = {{doubt.id, doubt.answers[1].orders}}});
        QCOMPARE(ordersText(taken), "TIE/F B: Jump to G4. ISD-I: Shoot D8.");
        QCOMPARE(toText(taken.problems), "");
        const cq::SheetReading dropped = read({text}, {.settled = {{doubt.id, ""}}});
        QCOMPARE(ordersText(dropped), "ISD-I: Shoot D8.");
        QCOMPARE(toText(dropped.problems), "");
        QCOMPARE(read({text}, {.settled = {{doubt.id, "Falcon: Jump to G4."}}}).doubts.size(), 1);
    }

    void aNicknameIsOfferedAndThenKnown() {
        const Doubt::Answer answer = read({"big bertha to G7"}).doubts.value(0).answers.value(0);
        QCOMPARE(answer.orders + answer.nickname + '=' + answer.unit, "ISD-I: Jump to G7.bertha=ISD-I");
        QCOMPARE(ordersText(read({"Bertha shoots D8"}, {.nicknames = {{answer.nickname, answer.unit}}})),
                 "ISD-I: Shoot D8.");
    }

    void aHandleNamesAPlayer() {
        QCOMPARE(ordersText(read({"truce with @mon_77"}, {.handles = {{}, {"@mon_77"}}})), "No-shoot: Mothma.");
    }

    void anOrderToAnUnknownUnitIsVoidUntilItIsSettled() {
        const QList<Message> messages{{.text = "Falcon: Jump to G7."}};
        const SheetCheck check = cq::checkSheet(turnFour(), 0, messages).check;
        QCOMPARE(check.orders.value(0).text, "Falcon: Jump to G7.");
        QVERIFY(!check.orders[0].fault.isEmpty());
        QVERIFY(
            cq::checkSheet(turnFour(), 0, messages, {.settled = {{check.doubts.value(0).id, ""}}}).orders.isEmpty());
    }

    void aLaterMessageCorrectsAnEarlierOne() {
        const QString first = "ISD to G7. Vic shoots D5. Build 10/56 GSD on J6.";
        QCOMPARE(ordersText(read({"Vic shoots D5. ISD to G7", "actually make that H8"})),
                 "Vic-I: Shoot D5. ISD-I: Jump to H8.");
        QCOMPARE(ordersText(read({first, "scratch the ISD move", "cancel the build on J6"})), "Vic-I: Shoot D5.");
        QCOMPARE(toText(read({first, "gl all"}).problems), "");
    }

    void anyOrderCanBeCancelledInItsOwnWords() {
        for (const char* game : {"close-quarters", "card-fleets", "league"}) {
            const Sample sample = findGame(game)->sample();
            const StatePtr state = must(loadPosition(sample.position)).state;
            const Message sheet{.text = sample.sheets.first()};
            const QList<CheckedOrder> orders = state->check(0, {sheet}).orders;
            QVERIFY(!orders.isEmpty());
            for (const CheckedOrder& order : orders) {
                const SheetCheck check = state->check(0, {sheet, {.text = "Cancel: " + order.text}});
                QVERIFY2(std::ranges::count(check.orders, order.text, &CheckedOrder::text) == 0,
                         qPrintable(order.text));
                QVERIFY2(check.refused || (check.orders.size() == orders.size() - 1 && check.doubts.isEmpty()),
                         qPrintable(order.text));
            }
        }
    }

    void aReplySaysYesOrNoOrNeither() {
        for (const char* text : {"yes", "Hi GM,\nYes please, thanks!", "sure, why not", "no problem"})
            QVERIFY2(reading::yesOrNo(text) == true, text);
        for (const char* text : {"No.", "nope, sorry", "absolutely not"})
            QVERIFY2(reading::yesOrNo(text) == false, text);
        for (const char* text : {"", "yes if he pays", "yes and no", "ok?", "no idea", "yes, Squall attacks Vega"})
            QVERIFY2(!reading::yesOrNo(text), text);
    }

    /// Words in any order, most of it nonsense.
    void everyMentionEndsInAnOrderAQuoteOrADoubt() {
        const QStringList mentions{"ISD", "Vic", "TIE A", "MC75", "X-Wing", "G7", "D8", "G5", "J6", "E5"};
        const QStringList others =
            QString("shoots|moves to|to|at|and|then|,|.|\n|\n\n|\n> |if|or|not|don't|actually|no wait|"
                    "scratch that|cancel|holds|build|10|the|my|is|because|next turn|?|:|blorp|with|"
                    "it|instead of|retreat|maybe|(|)|Mothma|truce|pass|everyone|ruthless")
                .split('|');
        SeededRandom random(15);
        for (int round = 0; round < 4'000; ++round) {
            QString text;
            QList<int> offsets;
            for (int count = 1 + random.below(12); count > 0; --count) {
                const bool isMention = random.below(5) < 2;
                if (isMention)
                    offsets << static_cast<int>(text.size());
                text +=
                    (isMention ? mentions[random.below(mentions.size())] : others[random.below(others.size())]) + ' ';
            }
            const cq::SheetReading reading = read({text});
            QList<Span::Kind> kinds;
            for (const Span& span : reading.spans) {
                QCOMPARE(span.offset, kinds.size());
                kinds += QList<Span::Kind>(span.length, span.kind);
            }
            QCOMPARE(kinds.size(), text.size());
            for (const int offset : std::as_const(offsets))
                QVERIFY2(kinds[offset] != Span::Kind::Chat, qPrintable(text.insert(offset, "»")));
        }
    }
};

const Suite<ReaderDoubtsTest> readerDoubtsSuite(__FILE__);

} // namespace flagplot::test

#include "reader_doubts_test.moc"
