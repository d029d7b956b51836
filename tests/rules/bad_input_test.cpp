#include "model/games/close_quarters/maps.h"
#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtEndian>

namespace flagplot::test {
namespace {

constexpr qsizetype megabyte = qsizetype{1024} * 1024;

/// A zip of one empty member, whose headers say that it unpacks to this size.
QByteArray zipClaiming(quint32 unpackedSize) {
    const QByteArray name = "xl/workbook.xml";
    const auto number = [](qsizetype value, int bytes) {
        const quint32_le little(static_cast<quint32>(value));
        return QByteArray(reinterpret_cast<const char*>(&little), bytes);
    };
    const auto zeros = [](int count) { return QByteArray(count, '\0'); };
    const QByteArray deflated("\x03\x00", 2);
    const QByteArray entry = number(20, 4) + number(8, 2) + zeros(8) + number(deflated.size(), 4) +
                             number(unpackedSize, 4) + number(name.size(), 4);
    const QByteArray local = "PK\x03\x04" + entry + name + deflated;
    const QByteArray central = "PK\x01\x02" + number(20, 2) + entry + zeros(14) + name;
    return local + central + "PK\x05\x06" + zeros(4) + number(1, 2) + number(1, 2) + number(central.size(), 4) +
           number(local.size(), 4) + zeros(2);
}

QByteArray skirmishWith(const QByteArray& before, const QByteArray& after) {
    QByteArray json = skirmishJson;
    const qsizetype at = json.indexOf(before);
    if (at < 0)
        fail("the position has no " + before);
    return json.replace(at, before.size(), after);
}

std::map<QString, QByteArray> filesHere() {
    std::map<QString, QByteArray> files;
    for (const QString& name : QDir().entryList(QDir::Files | QDir::Hidden))
        files[name] = bytesOf(name);
    return files;
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const QString& command, const QByteArray& input, const QString& place,
                    const QString& cause) {
        QTest::newRow(name) << command << input << place << cause;
    }

    static void brokenPositions() {
        const auto broken = [](const char* name, const QByteArray& before, const QByteArray& after, int line,
                               const QString& cause) {
            row(name, "new other --from input", skirmishWith(before, after), fill("input:%1: ", line), cause);
        };
        broken("not JSON", R"("turn": 3,)", R"("turn": three,)", 2, "JSON");
        broken("unknown game", "close-quarters", "chess", 2, "chess");
        broken("unknown house rule", R"("turn")", R"("house_rules": ["free-beer"], "turn")", 2, "free-beer");
        broken("terrain off the map", "D5", "Z99", 3, "Z99");
        broken("two terrains", R"("debris")", R"("stations": ["D5"], "debris")", 3, "already has terrain");
        broken("unknown edge", "south", "sideways", 4, "sideways");
        broken("two players of one name", R"("name": "Blue")", R"("name": "RED")", 5, "two players");
        broken("unknown class", "isd-1", "death-star", 6, "death-star");
        broken("too much HP", R"("hex": "D1")", R"("hex": "D1", "hp": 7)", 6, "hp");
        broken("unit on a void hex", R"("debris": ["D5"])", R"("void": ["D1"])", 6, "D1");
        broken("friends on one hex", "D8", "D1", 7, "M4");
        broken("two units of one name", "Hammer", "Anvil", 7, "two units");
        broken("unknown owner", R"("player": "Blue")", R"("player": "Green")", 8, "Green");
        broken("501 rows", R"("rows": 7)", R"("rows": 501)", 3, "500");
        broken("501 columns", R"("columns": 9)", R"("columns": 501)", 3, "500");
        broken("33 players", R"("players": [)", R"("players": [)" + QByteArray("{},").repeated(31), 4, "32");
        broken("over 10,000 units", R"("units": [)", R"("units": [)" + QByteArray("{},").repeated(10'000), 6, "10000");
    }

    static void filesPastALimit() {
        const QString addSheet = "orders add game --player Red input";
        row("text over 1 MB", addSheet, QByteArray(megabyte + 1, 'a'), "input: ", "1 MB");
        row("list over 1 MB", "fleet check -", QByteArray(megabyte + 1, 'a'), "<stdin>: ", "1 MB");
        row("position over 20 MB", "new other --from input", QByteArray(20 * megabyte + 1, ' '), "input: ", "20 MB");
        row("workbook over 20 MB", addSheet, zipClaiming(0) + QByteArray(20 * megabyte, ' '), "input: ", "20 MB");
        row("workbook over 100 MB unpacked", addSheet, zipClaiming(100 * megabyte + 1), "input: ", "100 MB");
        row("picture over 16,384 pixels", "map game out.png --hex-width 2000", {}, "out.png: ", "16384");
    }

private Q_SLOTS:
    void isRefusedAndChangesNothing_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        brokenPositions();
        filesPastALimit();
        row("no campaign", "resolve missing", {}, "missing: ", "no such file");
        row("an empty file", "undo input", {}, "input: ", "not a Flagplot campaign");
        row("a position for a campaign", "show input", skirmishJson, "input: ", "not a Flagplot campaign");
        row("new over a file", "new game --from input", skirmishJson, "game: ", "never overwritten");
        row("demo over a file", "demo game", {}, "game: ", "never overwritten");
        row("new in no folder", "new nowhere/game --from input", skirmishJson, "nowhere/game: ", "folder");
        row("unknown player", "orders add game --player Green -", "Anvil: Shoot D2.", "game: ", "Red and Blue");
        row("no sheet", "orders add game --player Red missing", {}, "missing: ", "cannot be read");
        row("another turn's sheet", "orders add game --player Red input", "TURN 2\nAnvil: Shoot D2.",
            "input:1: ", "--anyway");
        row("a late fleet", "fleet add game --player Red input", "Victory I-class Star Destroyer", "input: ", "turn 3");
        row("nothing to undo", "undo game", {}, "game: ", "nothing to undo");
        row("nothing to redo", "redo game", {}, "game: ", "nothing to redo");
        row("a turn to come", "show game --turn 9", {}, "game: ", "no turn 9");
        row("spare dice", "resolve game --dice 4,1", {}, "game: ", "needs only 0");
        row("sight off the map", "sight game A1 H1", {}, "game: ", "H1");
    }

    void isRefusedAndChangesNothing() {
        QFETCH(QString, command);
        QFETCH(QByteArray, input);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const Workspace workspace;
        run("new game --from -", skirmishJson);
        writeBytes("input", input);
        const auto before = filesHere();
        const Output output = attempt(command, input);
        QVERIFY2(output.err.startsWith(place) && output.err.contains(cause), qUtf8Printable(output.err));
        QCOMPARE(output.code, 1);
        QVERIFY(filesHere() == before);
    }

    void aPositionAtEveryLimitIsTaken() {
        cq::Position position = cq::blankMap(32, 500, 500);
        for (int index = 0; index < 10'000; ++index)
            position.units << cq::Unit{.id = toText(index),
                                       .name = fill("Ship %1", index),
                                       .player = index % 32,
                                       .hex = {index / 500, index % 500},
                                       .hp = 1};
        const Workspace workspace;
        run("new game --from -", QJsonDocument(cq::toJson(position)).toJson());
        QCOMPARE(run("show game --json").json().value("units").toArray().size(), 10'000);
    }

    void aTruncatedCampaignIsRefused() {
        const Workspace workspace;
        run("new game --from -", skirmishJson);
        const QByteArray half = bytesOf("game").left(bytesOf("game").size() / 2);
        writeBytes("game", half);
        const Output output = attempt("resolve game");
        QCOMPARE(output.err, "game: This campaign file is damaged.\n");
        QCOMPARE(output.code, 1);
        QVERIFY(bytesOf("game") == half);
    }

    void wrongUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"", "launch", "fleet", "show", "show game extra", "show game --colour", "show game --turn soon",
              "new other", "orders add game -", "resolve game --dice 4,7", "resolve game --every-die 0",
              "resolve game --dice 4 --every-die 4", "report game --format morse", "map game out.png --hex-width 0"})
            QTest::addRow("[%s]", command) << command;
    }

    void wrongUsageExitsWithTwo() {
        QFETCH(QString, command);
        const Workspace workspace;
        run("new game --from -", skirmishJson);
        const auto before = filesHere();
        const Output output = attempt(command);
        QCOMPARE(output.code, 2);
        QVERIFY(output.err.contains("Usage:"));
        QCOMPARE(output.out, "");
        QVERIFY(filesHere() == before);
    }
};

const Suite<BadInputTest> badInputSuite(__FILE__);

} // namespace flagplot::test

#include "bad_input_test.moc"
