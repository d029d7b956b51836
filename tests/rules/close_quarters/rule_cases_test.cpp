#include "model/games/close_quarters/presentation/wording.h"
#include "tests/rules/close_quarters/rule_case.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace flagplot::test {

class RuleCasesTest : public QObject {
    Q_OBJECT

    static QList<RuleCase> allCases() {
        const QDir folder(sourcePath("tests/rules/cases"));
        QList<RuleCase> cases;
        for (const QString& file : folder.entryList(QDir::Files))
            if (file != "README.md")
                cases += readCases(file, QString::fromUtf8(bytesOf(folder.filePath(file))));
        return cases;
    }

private Q_SLOTS:
    void holds_data() {
        QTest::addColumn<RuleCase>("ruleCase");
        for (const RuleCase& ruleCase : allCases())
            QTest::newRow(qPrintable(ruleCase.rulings.join(' ') + ": " + ruleCase.title)) << ruleCase;
    }

    void holds() {
        QFETCH(RuleCase, ruleCase);
        const QString failure = failureOf(ruleCase);
        QVERIFY2(failure.isEmpty(), qUtf8Printable(failure));
    }

    void casesCiteEveryRulingAndNoOther() {
        QStringList cited;
        for (const RuleCase& ruleCase : allCases())
            cited += ruleCase.rulings;
        QStringList uncovered;
        for (const Ruling& ruling : cq::rulings())
            if (cited.removeAll(ruling.id) == 0)
                uncovered << ruling.id;
        QCOMPARE(uncovered.join(' '), "");
        QCOMPARE(cited.join(' '), "");
    }

    void aBadCaseFails_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("failure");
        QTest::newRow("unknown keyword") << "thne turn=2" << "x:4: unknown";
        QTest::newRow("unknown key") << "map debirs=A1\nthen turn=2" << "debirs";
        QTest::newRow("unknown fact") << "then Red ISD-I helth=" << "unknown fact";
        QTest::newRow("wrong fact") << "then Red ISD-I hp=5" << "hp is “6”";
        QTest::newRow("no expectation") << "resolve" << "expects nothing";
        QTest::newRow("unresolved") << "Red: ISD-I: Jump to D2.\nthen turn=2" << "never resolved";
        QTest::newRow("unexpected fault") << "Red: ISD-I: Jump to D7.\nresolve" << "too-far";
        QTest::newRow("spare dice") << "resolve 4" << "not rolled";
        QTest::newRow("missing dice") << "Red: ISD-I: Shoot D4.\nresolve 4" << "more dice";
    }

    void aBadCaseFails() {
        QFETCH(QString, lines);
        QFETCH(QString, failure);
        const QString actual =
            failureOf(readCases("x", "case M1: Bad\nunit Red isd-1 D3\nunit Blue mc80 D4\n" + lines).first());
        QVERIFY2(actual.contains(failure), qUtf8Printable(actual));
    }
};

const Suite<RuleCasesTest> ruleCasesSuite(__FILE__);

} // namespace flagplot::test

#include "rule_cases_test.moc"
