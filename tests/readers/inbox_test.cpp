#include "tests/readers/reading.h"
#include "tests/support/command_line.h"

#include <QTemporaryDir>
#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

class InboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        campaign_ = folder_->filePath("game.flagplot");
    }

    void findsTheSender_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("answer");
        QTest::newRow("by its units") << "a.txt" << "VSD shoots D5" << "orders of Tarkin";
        QTest::newRow("the other player") << "a.txt" << "X-wing -> E6" << "orders of Mothma";
        QTest::newRow("by its heading") << "a.txt" << "Mothma, turn 4 orders\nAll others hold" << "orders of Mothma";
        QTest::newRow("by what is legal") << "a.txt" << "Build 10/20 TIE on J6" << "orders of Tarkin";
        QTest::newRow("cannot tell") << "a.txt" << "Build 10/20 TIE on E6" << "not clear whose";
        QTest::newRow("by its file name") << "Mothma.txt" << "Build 10/20 TIE on E6" << "orders of Mothma";
        QTest::newRow("no orders") << "a.txt" << "See you on Tuesday" << "does not look like";
    }

    void findsTheSender() {
        QFETCH(QString, file);
        QFETCH(QString, message);
        QFETCH(QString, answer);
        start(positionJson());
        QFile received(folder_->filePath(file));
        QVERIFY(received.open(QIODevice::WriteOnly) && received.write(message.toUtf8()) > 0 && received.flush());
        const Output output = runCommand({"inbox", campaign_, received.fileName()});
        QVERIFY2((output.out + output.err).contains(answer), qPrintable(output.out + output.err));
        QCOMPARE(output.code, answer.startsWith("orders of") ? 0 : 1);
    }

    void amends_data() {
        QTest::addColumn<QString>("amendment");
        QTest::addColumn<QString>("orders");
        QTest::newRow("in the same place") << "actually, ISD shoots D5" << "shoot D5, jump G5";
        QTest::newRow("adds") << "Oops, ISD moves to G7 too" << "shoot D8, jump G5, jump G7";
        QTest::newRow("hold cancels") << "Vic holds" << "shoot D8";
        QTest::newRow("a negation takes an order back") << "ISD: don't shoot D8" << "jump G5";
    }

    void amends() {
        QFETCH(QString, amendment);
        QFETCH(QString, orders);
        start(positionJson());
        QCOMPARE(addOrders("ISD: shoot D8\nVic: jump G5").code, 0);
        QCOMPARE(summary(addOrders(amendment.toUtf8(), {"--amend"})), orders);
    }

    void asksWhetherALaterMessageAmends() {
        start(positionJson());
        QCOMPARE(addOrders("Vic: jump G5").code, 0);
        QCOMPARE(runCommand({"inbox", campaign_, "-"}, "ISD: shoot D8").code, 1);
        QCOMPARE(runCommand({"inbox", campaign_, "-", "--amend"}, "ISD: shoot D8").code, 0);
        QCOMPARE(summary(addOrders("Thanks", {"--amend"})), "jump G5, shoot D8");
        QCOMPARE(summary(addOrders("ISD: jump G7")), "jump G7");
    }

    void warnsOfAMessageWithNoOrders() {
        start(positionJson());
        QVERIFY(addOrders("").err.contains("No orders were found"));
    }

    void takesAFleetAndThenItsDeployment() {
        QJsonObject opening = positionJson();
        opening["turn"] = 1;
        opening.remove("units");
        start(opening);
        QVERIFY(runCommand({"inbox", campaign_, dataPath("fleets/kingston.txt")}).out.contains("fleet of Tarkin"));
        const Output rebels = runCommand({"inbox", campaign_, "-"}, "MC80 w/ mines\nDeploy MC80 on B3. Mine on E6.");
        QVERIFY2(rebels.out.contains("fleet of Mothma"), qPrintable(rebels.err));
        const QJsonObject shown = runCommand({"show", campaign_, "--json"}).json();
        QCOMPARE(shown["units"].toArray().last()[u"hex"].toString(), "B3");
        QCOMPARE(shown["mines"].toArray().size(), 2);

        const Output sheet =
            addOrders("TURN 1 SHIPS/SQUADRONS HP STARTING LOCATIONS ENDING LOCATIONS 1 Vic-1 (Ruthless "
                      "Strategists equipped) 5 H4 1 ISD-I 6 H5 1 TIE/F A 3 I4 1 TIE/F B 3 I5");
        QCOMPARE(sheet.err, QString());
        QCOMPARE(summary(sheet), "deploy H4, deploy H5, deploy I4, deploy I5");
    }

    void aFleetMayLeaveUnitsToBePlaced() {
        QJsonObject opening = positionJson();
        opening["turn"] = 1;
        opening.remove("units");
        start(opening);
        const Output added = runCommand({"fleet", "add", campaign_, "--player", "Mothma", "-"},
                                        "MC80 and 2 x-wings\nput the MC80 at B3, xwings wherever");
        QVERIFY2(added.code == 0 && added.out.contains("MC80 on B3"), qPrintable(added.err));
    }

private:
    void start(const QJsonObject& position) {
        QCOMPARE(runCommand({"new", campaign_, "--from", "-"}, QJsonDocument(position).toJson()).code, 0);
    }

    [[nodiscard]] Output addOrders(const QByteArray& sheet, const QStringList& options = {}) const {
        return runCommand(QStringList{"orders", "add", campaign_, "--player", "Tarkin", "-", "--json"} + options,
                          sheet);
    }

    static QString summary(const Output& output) {
        QStringList orders;
        for (const auto order : output.json().value("orders").toArray())
            orders << order[u"kind"].toString() + ' ' + order[u"hex"].toString();
        return orders.join(", ");
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QString campaign_;
};

const Suite<InboxTest> inboxSuite(__FILE__);

} // namespace

#include "inbox_test.moc"
