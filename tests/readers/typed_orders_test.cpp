#include "tests/readers/reading.h"

#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

class TypedOrdersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readWithoutComplaint_data() {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("orders");
        QTest::newRow("lower case") << "isd-i: shoot d8" << "ISD-I: Shoot D8.";
        QTest::newRow("fire") << "ISD fires at D 8" << "ISD-I: Shoot D8.";
        QTest::newRow("attack") << "Imperial 1 attacks d-8" << "ISD-I: Shoot D8.";
        QTest::newRow("leading zero") << "ISD shoots D08" << "ISD-I: Shoot D8.";
        QTest::newRow("target by name") << "ISD shoots the MC75" << "ISD-I: Shoot MC75 at D8.";
        QTest::newRow("target by prefix") << "ISD: shoot CR90" << "ISD-I: Shoot CR90B at D5.";
        QTest::newRow("mine") << "ISD: shoot the mine at G9" << "ISD-I: Shoot mine at G9.";
        QTest::newRow("go") << "ISD goes to G7" << "ISD-I: Jump to G7.";
        QTest::newRow("arrow") << "ISD -> G7" << "ISD-I: Jump to G7.";
        QTest::newRow("unit by hex") << "G8 → G7" << "ISD-I: Jump to G7.";
        QTest::newRow("verb first") << "Move the ISD to G7, Vic to G5" << "ISD-I: Jump to G7. Vic-I: Jump to G5.";
        QTest::newRow("list of jumps") << "Jump: ISD from G8 to G7. Vic from F5 to G5."
                                       << "ISD-I: Jump to G7. Vic-I: Jump to G5.";
        QTest::newRow("lists under headings")
            << "Shoot:\n- ISD: D8\n\nJump:\n- Vic: G5" << "ISD-I: Shoot D8. Vic-I: Jump to G5.";
        QTest::newRow("shot with a colon is no list")
            << "ISD\nShoot: D8\nVic -> G5" << "ISD-I: Shoot D8. Vic-I: Jump to G5.";
        QTest::newRow("two units") << "ISD and Vic shoot D8" << "ISD-I: Shoot D8. Vic-I: Shoot D8.";
        QTest::newRow("unit and its place") << "ISD,G8,Shoot D8" << "ISD-I: Shoot D8.";
        QTest::newRow("addressed") << "Vic: jump G5\nOrders for ISD: shoot D8" << "Vic-I: Jump to G5. ISD-I: Shoot D8.";
        QTest::newRow("typography") << "ISD–I: Shoot “D8”" << "ISD-I: Shoot D8.";
        QTest::newRow("wrapped") << "ISD-I: Jump\nto\nG7." << "ISD-I: Jump to G7.";
        QTest::newRow("divider") << "Vic: jump G5\n--\nISD: shoot D8" << "Vic-I: Jump to G5. ISD-I: Shoot D8.";
        QTest::newRow("hold") << "ISD holds. Vic: hold fire." << "";
        QTest::newRow("the rest hold") << "ISD: shoot D8. Everyone else holds." << "ISD-I: Shoot D8.";
        QTest::newRow("payment last") << "Build GSD on J6 (10/56)" << "Build 10/56 GSD-I on J6.";
        QTest::newRow("payment in credits") << "Build a TIE on J6 for 5 credits" << "Build 5/20 TIE/F on J6.";
        QTest::newRow("named build") << "Build 10/20 TIE on J6 named Black Two."
                                     << "Build 10/20 TIE/F on J6 named Black Two.";
        QTest::newRow("upgrade") << "ISD: buy ruthless" << "Equip Ruthless Strategists on ISD-I.";
        QTest::newRow("standing orders") << "no-shoot mothma. ISD: Hostile Mothma"
                                         << "No-shoot: Mothma. ISD-I: Hostile Mothma.";
        QTest::newRow("greetings") << "Hey! Sorry I'm late, no time.\nISD: shoot D8\nCan't wait!\nThanks,\nWil"
                                   << "ISD-I: Shoot D8.";
        QTest::newRow("closing words") << "ISD: shoot D8\nNo more orders. If I don't reply, go ahead."
                                       << "ISD-I: Shoot D8.";
        QTest::newRow("slips") << "Victroy jmup G5" << "Vic-I: Jump to G5.";
        QTest::newRow("cells without headings") << "ISD,G8,G7,Shoot D8" << "ISD-I: Jump to G7. ISD-I: Shoot D8.";
        QTest::newRow("hold after a jump") << "ISD: jump to G7 and hold" << "ISD-I: Jump to G7.";
        QTest::newRow("negation") << "ISD: don't shoot D8. Jump to G7." << "ISD-I: Jump to G7.";
        QTest::newRow("retraction") << "ISD: jump G7.\n\nActually, ignore that." << "";
        QTest::newRow("a closing truce") << "ISD: shoot D8. No-shoot Mothma." << "ISD-I: Shoot D8. No-shoot: Mothma.";
        QTest::newRow("another turn in passing") << "ISD: shoot D8\nGreat fight in turn 2!" << "ISD-I: Shoot D8.";
    }

    void readWithoutComplaint() {
        QFETCH(QString, sheet);
        QFETCH(QString, orders);
        const cq::SheetReading reading = cq::readSheet(turnFour(), 0, sheet);
        QCOMPARE(ordersText(reading), orders);
        QCOMPARE(mismatch(reading.problems, {}), QString());
    }

    void reported_data() {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("orders");
        QTest::addColumn<QString>("problem");
        QTest::newRow("ambiguous unit") << "TIE: jump G4" << "" << "“TIE/F A: Jump to G4” or “TIE/F B: Jump to G4”";
        QTest::newRow("misspelt target") << "ISD: shoot MC57" << "" << "“ISD-I: Shoot MC75 at D8”";
        QTest::newRow("wrong name for the hex")
            << "ISD: shoot MC80 at D8" << "ISD-I: Shoot MC80 at D8." << "aims at the largest there";
        QTest::newRow("enemy unit") << "MC75: shoot G8" << "MC75: Shoot G8." << "Tarkin has no unit called “MC75”";
        QTest::newRow("no verb") << "ISD evades" << "" << "Which order is meant?";
        QTest::newRow("no unit") << "ISD: shoot D8\n\nMove to G5" << "ISD-I: Shoot D8."
                                 << "line 3: “Move to G5” was not taken. Which unit";
        QTest::newRow("unknown addressee") << "Vic: jump G5\nOrders, chief: shoot D8"
                                           << "Vic-I: Jump to G5. chief: Shoot D8." << "no unit called “chief”";
        QTest::newRow("count or payment") << "Build 2 TIEs on J6" << "" << "What is to be built?";
        QTest::newRow("remark") << "ISD: jump G7 (turn 5)" << "ISD-I: Jump to G7." << "turn 5";
        QTest::newRow("hold elsewhere") << "ISD stays at G7" << "" << "not on G7";
        QTest::newRow("condition") << "ISD: shoot D8. If it survives, jump to G7." << "ISD-I: Shoot D8." << "condition";
        QTest::newRow("choice") << "ISD: shoot D8 or D5" << "" << "leaves a choice";
        QTest::newRow("condition in brackets") << "ISD: jump G7 (should it survive)" << "" << "condition";
        QTest::newRow("condition before") << "If the MC75 dies. Jump ISD to G7." << "" << "condition";
        QTest::newRow("condition after") << "ISD: jump G7.\nDo this only if the MC75 is destroyed." << ""
                                         << "condition";
        QTest::newRow("condition as a heading")
            << "In the event that it dies:\nISD: jump G7\n\nVic: jump G5" << "Vic-I: Jump to G5." << "condition";
        QTest::newRow("old orders") << "Last turn's orders:\nISD: jump G7\n\nThis turn:\nVic: jump G5"
                                    << "Vic-I: Jump to G5." << "line 2";
        QTest::newRow("question") << "Can ISD shoot D8?" << "" << "question";
        QTest::newRow("quoted lines") << "> ISD: shoot D5\nISD: shoot D8" << "ISD-I: Shoot D8." << "quoted";
        QTest::newRow("quote tag") << "[quote=\"Wil\"]Vic: jump G5[/quote]ISD: shoot D8" << "ISD-I: Shoot D8."
                                   << "quoted";
        QTest::newRow("unclosed quote") << "ISD: shoot D8\n[quote]Vic: jump G5" << "ISD-I: Shoot D8." << "never closed";
        QTest::newRow("struck out") << "ISD: shoot ~~D5~~ D8" << "ISD-I: Shoot D8." << "Struck-out";
        QTest::newRow("earlier email") << "ISD: shoot D8\n-----Original Message-----\nVic: jump G5"
                                       << "ISD-I: Shoot D8." << "earlier message";
        QTest::newRow("part for another turn")
            << "TURN 3\nVic: jump G5\nTURN 4\nISD: shoot D8" << "ISD-I: Shoot D8." << "another turn";
    }

    void reported() {
        QFETCH(QString, sheet);
        QFETCH(QString, orders);
        QFETCH(QString, problem);
        const cq::SheetReading reading = cq::readSheet(turnFour(), 0, sheet);
        QCOMPARE(ordersText(reading), orders);
        QCOMPARE(mismatch(reading.problems, problem), QString());
    }

    void misdirected_data() {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("problem");
        QTest::newRow("turn") << "TURN 3\nISD: shoot D8" << "headed turn 3";
        QTest::newRow("round") << "Round five\nISD: shoot D8" << "headed turn 5";
        QTest::newRow("moves") << "Here are my turn 5 moves:\nISD: shoot D8" << "headed turn 5";
        QTest::newRow("same line") << "Turn 3 ISD: shoot D8" << "headed turn 3";
        QTest::newRow("player") << "Player: Mothma\nISD: shoot D8" << "headed Mothma";
        QTest::newRow("units") << "MC75: shoot G8\nCR90B: jump D4" << "other players' units";
    }

    void misdirected() {
        QFETCH(QString, sheet);
        QFETCH(QString, problem);
        const cq::SheetReading reading = cq::readSheet(turnFour(), 0, sheet);
        QVERIFY(reading.misdirected);
        QCOMPARE(mismatch(reading.problems, problem), QString());
    }

    void awkwardNamesNeedNoQuotes_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"R&D", "[url]", "=1+1", "@everyone", "../x", "Zoë 艦隊", "Dr. No", "Hold Fast"})
            QTest::newRow(name) << name;
    }

    void awkwardNamesNeedNoQuotes() {
        QFETCH(QString, name);
        cq::Position position = turnFour();
        position.units[1].name = position.players[1].name = name;
        const cq::SheetReading reading = cq::readSheet(position, 0, name + ": shoot D8\nNo-shoot: " + name);
        QCOMPARE(toText(reading.problems), QString());
        QVERIFY(reading.orders == (cq::Orders{{.kind = cq::OrderKind::Shoot, .unit = name, .hex = *parseHex(u"D8")},
                                              {.kind = cq::OrderKind::NoShoot, .player = 1}}));
    }
};

const Suite<TypedOrdersTest> typedOrdersSuite(__FILE__);

} // namespace

#include "typed_orders_test.moc"
