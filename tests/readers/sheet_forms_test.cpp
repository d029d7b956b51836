#include "model/reading/messages/received.h"
#include "tests/readers/reading.h"

#include <QDir>
#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

class SheetFormsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesTheSameOrders_data() {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(dataPath("sheets")).entryList(QDir::Files))
            QTest::newRow(qPrintable(file)) << file;
    }

    void everyFormGivesTheSameOrders() {
        QFETCH(QString, file);
        const Result<Message> message = readMessageFile(dataPath("sheets/" + file), 4);
        QVERIFY2(message, qPrintable(toText(message.problems())));
        const cq::SheetReading reading = cq::readSheet(turnFour(), 0, message->text);
        QCOMPARE(toText(reading.problems), QString());
        QCOMPARE(ordersText(reading), "Build 10/56 GSD-I on J6. "
                                      "Vic-I: Ruthless Strategists on friendly TIE/F A at F4, enemy X-Wing at E5. "
                                      "Vic-I: Jump to G5. ISD-I: Shoot D8. TIE/F A: Jump to D3. "
                                      "TIE/F B: Jump to G4. TIE/F B: Retreat to I3.");
    }

    void tables_data() {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("orders");
        QTest::addColumn<QString>("problem");
        QTest::newRow("ends stand for jumps")
            << "Ship,HP,Start,End\nISD,6,G8,G7\nVic,4,F5,F5" << "ISD-I: Jump to G7." << "";
        QTest::newRow("table moves another unit")
            << "Ship,HP,Start,End\nISD,6,G8,G7\nVic: jump G5" << "Vic-I: Jump to G5."
            << "line 2: warning: The table moves ISD-I to G7, but no order does";
        QTest::newRow("table ends elsewhere")
            << "Ship,HP,Start,End\nISD,6,G8,G9\nISD: jump G7" << "ISD-I: Jump to G7." << "The order counts (O5)";
        QTest::newRow("a jump not understood still counts")
            << "Ship,HP,Start,End\nISD,6,G8,G7\nISD: jump north" << "" << "no order does";
        QTest::newRow("wrong HP") << "Ship,HP,Start,End\nVic,5,F5,F5" << "" << "5 HP, but it has 4";
        QTest::newRow("wrong start") << "Ship,HP,Start,End\nVic,4,F6," << "" << "but it is on F5";
        QTest::newRow("wrong upgrade") << "Ship,HP,Start,End\nISD (Proximity Mines equipped),6,G8,G8" << ""
                                       << "but the board does not";
        QTest::newRow("unknown unit") << "Ship,HP,Start,End\nFalcon,4,F6,G5" << "" << "no unit called “Falcon”";
        QTest::newRow("unreadable cell") << "Ship,HP,Start,End\nISD,6,G8,G7?" << "" << "“G7?” was not taken";
        QTest::newRow("an order in unknown words") << "Ship,Orders\nISD,tulta" << "" << "“tulta” was not taken";
        QTest::newRow("every cell in quotes")
            << "\"Ship\",\"Start\",\"End\"\n\"Vic (Ruthless Strategists equipped)\",\"F5\",\"G5\""
            << "Vic-I: Jump to G5." << "";
        QTest::newRow("total row") << "Ship,HP,Start,End\nISD,6,G8,G7\nTotal,6,," << "ISD-I: Jump to G7." << "";
        QTest::newRow("a column for each kind")
            << "Unit|Shoot|Move\nISD|D8|-\nVic|none|G5" << "ISD-I: Shoot D8. Vic-I: Jump to G5." << "";
        QTest::newRow("verb and hex apart")
            << "Ship;Action;Target\nISD;Shoot;D8\nVic;Jump;G5" << "ISD-I: Shoot D8. Vic-I: Jump to G5." << "";
        QTest::newRow("two locations") << "Ship,Location,Location\nISD,G8,G7" << "" << "“G7” was not taken";
        QTest::newRow("unknown column") << "Ship,HP,Whither\nISD,6,G7" << "" << "“G7” was not taken";
        QTest::newRow("condition in a note")
            << "Ship,Start,End,Shoot,Notes\nISD,G8,G7,D8,only if it survives\nVic,F5,G5,,flagship"
            << "Vic-I: Jump to G5." << "condition";
    }

    void tables() {
        QFETCH(QString, sheet);
        QFETCH(QString, orders);
        QFETCH(QString, problem);
        const cq::SheetReading reading = cq::readSheet(turnFour(), 0, sheet);
        QCOMPARE(ordersText(reading), orders);
        QCOMPARE(mismatch(reading.problems, problem), QString());
    }

    void tabs_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("xlsx") << "sheets/tab-for-each-turn.xlsx";
        QTest::newRow("ods") << "sheets/tab-for-each-turn.ods";
    }

    void tabs() {
        QFETCH(QString, file);
        const QByteArray bytes = dataFile(file);
        QCOMPARE(readMessage(bytes, {}, 3)->text, "ISD-I: Jump to G8.");
        QCOMPARE(readMessage(bytes, {}, 3)->original, bytes);
        QVERIFY(readMessage(bytes, {}, 0)->text.startsWith("Ship\tUpgrade\tQty"));
        QVERIFY(cq::readSheet(turnFour(), 0, readMessage(bytes, {}, 4, "turn 3")->text).misdirected);

        const Result<Message> unclear = readMessage(bytes, {}, 5);
        QVERIFY(!unclear);
        QCOMPARE(mismatch(unclear.problems(), "which tab is for turn 5"), QString());
        QCOMPARE(unclear.problems().first().candidates, (QStringList{"Fleet", "Turn 3", "Turn 4"}));
    }
};

const Suite<SheetFormsTest> sheetFormsSuite(__FILE__);

} // namespace

#include "sheet_forms_test.moc"
