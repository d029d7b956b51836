#include "model/reading/phrase.h"
#include "model/reading/statements.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {
namespace {

Statements statementsIn(const QString& text) {
    return readStatements({{.text = text}}, {3, {"Ann", "Bo"}, {"St. Ives", "Scout 1"}}, 0);
}

} // namespace

class StatementsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void splits_data() { // NOLINT(readability-identifier-naming)
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("statements");
        const auto add = [](const char* text, const QStringList& statements) {
            QTest::newRow(text) << QString(text) << statements;
        };
        add("Hi GM,\nTURN 3\nPlayer: Ann\n- Scout 1 to B2. Pass; wait\nThanks,\nAnn",
            {"Scout 1 to B2", "Pass", "wait"});
        add("Turn 3: attack St. Ives.", {"attack St. Ives"});
        add("attack \"a; b. c\"", {"attack \"a; b. c\""});
        add("> Scout 1 to A1\n[b]Scout 1 to B2[/b]", {"Scout 1 to B2"});
        add("Scout 1,\"to B2, wait\"", {"Scout 1, to B2, wait"});
        add("| Scout 1 | B2 |\n|---|---|\nScout 1\t\tB3", {"Scout 1, B2", "Scout 1, B3"});
    }

    void splits() {
        QFETCH(const QString, text);
        QStringList found;
        for (const Statement& statement : statementsIn(text).list)
            found << statement.text;
        QTEST(found, "statements");
        QVERIFY(!statementsIn(text).misdirected);
    }

    void noticesAnotherTurnOrPlayer() {
        QVERIFY(statementsIn("Turn 2\nScout 1 to B2").misdirected);
        QVERIFY(statementsIn("Player: Bo\nScout 1 to B2").misdirected);
        QCOMPARE(statementsIn("\n\nScout 1 to B2").list.first().line, 3);
    }

    void aPhraseIsReadInOrder() {
        const Names names({"Scout 1", "Scout 12", "Scout", "To B2"});
        Phrase phrase("scout-1: MOVES  to b-2, 2 \"to b2\" Scout 1 2");
        QCOMPARE(phrase.name(names), 0);
        QVERIFY(!phrase.hex());
        QVERIFY(phrase.accept({"moves", "moves to"}));
        QCOMPARE(phrase.hex(), hexAt("B2"));
        QCOMPARE(phrase.number(), 2);
        QCOMPARE(phrase.name(names), 3);
        QCOMPARE(phrase.name(names), 0);
        QCOMPARE(phrase.rest(), "2");
    }

    void aDoubtfulNameIsAskedAbout() {
        Names names({"Frigate 1", "Frigate 2"});
        names.alias("Frigate", 0);
        names.alias("Frigate", 1);
        QVERIFY(!Phrase("Frigate to B2").name(names));
        QVERIFY(Phrase("Frigat 2 to B2").guesses(names).contains("Frigate 2"));
    }

    void anyNameCanBeWritten() {
        const QStringList awkward{"Ann", "B2",      "move on", "A \"B\"", "***", "A-1x",
                                  "A1x", "x; y. z", "Turn 9",  "7",       "名前"};
        for (int index = 0; index < awkward.size(); ++index) {
            const QString sheet =
                sheetHeading(3, awkward[index]) + "\nmove " + quotedIfNeeded(awkward[index], {"move"});
            const Statements read = readStatements({{.text = sheet}}, {3, awkward}, index);
            QVERIFY2(read.list.size() == 1 && !read.misdirected, qPrintable(sheet));
            Phrase phrase(read.list.first().text);
            QVERIFY(phrase.accept({"move"}));
            QCOMPARE(phrase.name(Names(awkward)), index);
            QVERIFY(phrase.atEnd());
        }
    }
};

const Suite<StatementsTest> statementsSuite(__FILE__);

} // namespace flagplot::test

#include "statements_test.moc"
