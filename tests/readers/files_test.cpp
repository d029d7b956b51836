#include "model/core/limits.h"
#include "model/formats/decoding.h"
#include "model/formats/json_document.h"
#include "model/formats/zip.h"
#include "model/reading/messages/received.h"
#include "tests/readers/reading.h"

#include <QStringEncoder>
#include <QTest>
#include <QtEndian>

using namespace flagplot;
using namespace flagplot::test;

namespace {

QByteArray ods(const QByteArray& rows) {
    return *zipped({{"content.xml", "<document><table name='Orders'>" + rows + "</table></document>"}});
}

/// Changes the unpacked size in both headers of a zip's only entry.
QByteArray declaringSize(QByteArray zip, quint32 size) {
    qToLittleEndian(size, zip.data() + 22);
    qToLittleEndian(size, zip.data() + zip.lastIndexOf("PK\x01\x02") + 24);
    return zip;
}

Problems problemsOf(const QByteArray& json) {
    const Result<JsonDocument> document = JsonDocument::parse(json, {});
    return document ? document->locate(cq::readPosition(document->object()).problems()) : document.problems();
}

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void encodings_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "Zoë’s\r\nfleet";
        const auto encoded = [&](QStringConverter::Encoding encoding, const QString& mark) -> QByteArray {
            return QStringEncoder(encoding)(mark + text);
        };
        const QString mark(QChar::ByteOrderMark);
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("UTF-16 LE") << encoded(QStringConverter::Utf16LE, mark);
        QTest::newRow("UTF-16 BE") << encoded(QStringConverter::Utf16BE, mark);
        QTest::newRow("UTF-16 without a mark") << encoded(QStringConverter::Utf16LE, {});
        QTest::newRow("Windows-1252, old Mac line ends") << QByteArray("Zo\xeb\x92s\rfleet");
        QTest::newRow("marks anywhere") << QByteArray("\xef\xbb\xbfZoë’s\n\xef\xbb\xbf"
                                                      "fleet");
    }

    void encodings() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(*decodeText(bytes), "Zoë’s\nfleet");
    }

    void aFewWordsAreEnough() {
        for (const QString text : {"é", "Zoë", "H8", "• Arq (54)", "Jaina’s Light", "Señor Niño: jump B4"}) {
            QCOMPARE(*decodeText(text.toUtf8()), text);
            QCOMPARE(*decodeText(QStringEncoder("windows-1252")(text)), text);
            QCOMPARE(*decodeText(QStringEncoder(QStringConverter::Utf16LE)(QChar(QChar::ByteOrderMark) + text)), text);
        }
        QCOMPARE(*decodeText(QByteArray("ISD: shoot D8").leftJustified(512, '\0')), "ISD: shoot D8");
    }

    void refusedMessages_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray row = "<table-row><table-cell><p>ISD: shoot D8</p></table-cell></table-row>";
        QTest::newRow("binary") << QByteArray("one\ntwo\x01") << "line 2: This is not text";
        QTest::newRow("half a UTF-16 letter") << QByteArray("\xff\xfe"
                                                            "a")
                                              << "damaged";
        QTest::newRow("PDF") << QByteArray("%PDF-1.7") << "PDF";
        QTest::newRow("xls") << QByteArray("\xd0\xcf\x11\xe0") << "Save it as xlsx";
        QTest::newRow("other zip") << *zipped({{"word/document.xml", "<a/>"}}) << "not an xlsx or ods";
        QTest::newRow("cut short") << dataFile("sheets/source-layout.xlsx").left(2000) << "damaged";
        QTest::newRow("broken compression") << ods(row).replace(41, 1, "\xff") << "cannot be unpacked";
        QTest::newRow("entities") << *zipped({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}})
                                  << "document type";
        QTest::newRow("long text") << QByteArray(limits::textBytes + 1, 'a') << "limit of 1 MB";
        QTest::newRow("large workbook") << "PK\x03\x04" + QByteArray(limits::packedWorkbookBytes, 'a')
                                        << "limit of 20 MB";
        QTest::newRow("unpacks too large")
            << declaringSize(ods(row), limits::unpackedWorkbookBytes + 1) << "limit of 100 MB";
        QTest::newRow("lies about its size") << declaringSize(ods(row.repeated(100)), 50) << "damaged";
        QTest::newRow("repeated rows") << ods(QByteArray(row).replace("<table-row>",
                                                                      "<table-row number-rows-repeated='999999'>"))
                                       << "limit of 1 MB";
        QTest::newRow("one huge cell") << ods(QByteArray(row).replace("D8", QByteArray(5 * limits::megabyte, 'a')))
                                       << "limit of 1 MB";
    }

    void refusedMessages() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Result<Message> message = readMessage(bytes, {}, 4);
        QVERIFY(!message);
        QCOMPARE(mismatch(message.problems(), cause), QString());
    }

    void sheetAtTheLimitIsRead() {
        const QByteArray order = "\nISD: shoot D8";
        const Result<Message> message = readMessage(order.rightJustified(limits::textBytes, ' '), {}, 4);
        QCOMPARE(ordersText(cq::readSheet(turnFour(), 0, message->text)), "ISD-I: Shoot D8.");
    }

    void positionsInOtherForms_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray json = dataFile("position.json");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringConverter::Utf16LE)(QString::fromUtf8(json)));
        QTest::newRow("no-break spaces") << QByteArray(json).replace("  ", "\xc2\xa0");
        QTest::newRow("code block") << "```json\n" + json + "```\n";
    }

    void positionsInOtherForms() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(JsonDocument::parse(bytes, {})->object(), positionJson());
    }

    void positionProblems_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("problem");
        QTest::newRow("unknown key") << "\"hp\"" << "\"hull\"" << "line 10: warning: units[0].hull: unknown key";
        QTest::newRow("repeated key") << "\"hp\": 4" << "\"hp\": 4, \"hp\": 3"
                                      << "line 10: units[0].hp: this key is given twice";
        QTest::newRow("null") << "\"turn\": 4" << "\"turn\": null" << "line 3: warning: turn: null";
        QTest::newRow("wrong type") << "\"turn\": 4" << "\"turn\": \"4\"" << "not the text “4”";
        QTest::newRow("syntax") << "\"G8\"}," << "\"G8\"}" << "not valid JSON";
        QTest::newRow("off the map") << "\"G8\"" << "\"G13\"" << "line 11: units[1].hex: G13 is off the map";
        QTest::newRow("large map") << "\"rows\": 10" << "\"rows\": 501" << "limit of 500";
    }

    void positionProblems() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, problem);
        QCOMPARE(mismatch(problemsOf(dataFile("position.json").replace(before.toUtf8(), after.toUtf8())), problem),
                 QString());
    }

    void longListsAreRefusedByName() {
        const auto withMore = [](const QByteArray& key, int count) {
            const QByteArray opening = '"' + key + "\": [";
            return problemsOf(dataFile("position.json").replace(opening, opening + QByteArray("{},").repeated(count)));
        };
        QCOMPARE(mismatch(withMore("players", limits::players), "limit of 32 players"), QString());
        QCOMPARE(mismatch(withMore("units", limits::units), "limit of 10000 units"), QString());
        QCOMPARE(mismatch(withMore("debris", 250'000), "limit of 250000 entries"), QString());
    }
};

const Suite<FilesTest> filesSuite(__FILE__);

} // namespace

#include "files_test.moc"
