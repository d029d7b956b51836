#include "tests/rules/workspace.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {

/// League's ruling: once a question has gone out, moves and purchases stand.
class BoundOrdersTest : public QObject {
    Q_OBJECT

    static constexpr auto attack = "Firebrands: Attack Vega.";
    static constexpr auto coDefence = "Icicles: Attack Vega. Fallback: co-defend";

    static void attackVega() {
        const Result<LoadedPosition> position = loadPosition(findGame("league")->sample().position);
        must(Campaign::create("war", must(position), {}));
        run("orders add war --player Ember -", attack);
        run("orders add war --player Frost -", coDefence);
    }

    static bool isBound(const QString& options, const QByteArray& sheet) {
        return attempt("orders add war - " + options, sheet).err.contains("A question of this turn has gone out");
    }

private Q_SLOTS:
    void aQuestionBindsEveryone_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("listed") << "questions war --every-die 1";
        QTest::newRow("met by resolve") << "resolve war --every-die 1";
    }

    void aQuestionBindsEveryone() {
        QFETCH(QString, command);
        const Workspace workspace;
        attackVega();
        const Output asked = attempt(command);
        QVERIFY2((asked.out + asked.err).contains("Vega"), qPrintable(asked.out + asked.err));
        QVERIFY(isBound("--player Gale", "Squall: Attack Vega."));
        QVERIFY(isBound("--player Ember --amend --anyway", "Buy 1 mech at Castor."));
        QVERIFY(isBound("--player Ember", "Pass"));
        QVERIFY(!withdrawSheet(*must(Campaign::open("war")), 0));
        run("orders add war --player Ember - --amend", "Permit Gale at Altair");
        run("undo war");
        run("undo war");
        QVERIFY(isBound("--player Frost", "Icicles: Hold."));
        run("orders add war --player Frost -", coDefence);
    }

    void ordersAreFreeBeforeAQuestionAndWhenTheTurnIsMended() {
        const Workspace workspace;
        attackVega();
        run("orders add war --player Ember - --amend", "Buy 1 mech at Castor.");
        const auto campaign = must(Campaign::open("war"));
        const DiceChoice ones{DiceSource::SameFace, {1}};
        for (QList<Question> open; !(open = must(previewTurn(*campaign->now(), ones)).openQuestions()).isEmpty();)
            must(answerQuestion(*campaign, open.first().id, open.first().suggestion, ones));
        QVERIFY(isBound("--player Ember", attack));
        run("resolve war --every-die 1");
        run("undo war");
        run("orders add war --player Ember -", attack);
    }
};

const Suite<BoundOrdersTest> boundOrdersSuite(__FILE__);

} // namespace flagplot::test

#include "bound_orders_test.moc"
