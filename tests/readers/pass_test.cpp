#include "model/campaign/games.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {

class PassTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyAnExplicitPassPasses_data() { // NOLINT(readability-identifier-naming)
        QTest::addColumn<QString>("game");
        for (const char* game : {"close-quarters", "card-fleets", "league", "station-defense"})
            QTest::newRow(game) << game;
    }

    void onlyAnExplicitPassPasses() {
        QFETCH(const QString, game);
        QJsonObject position = findGame(game)->sample().position;
        // The Anarchy may not pass while it has a reserve.
        if (game == "station-defense")
            position["reserve"] = 0;
        const StatePtr state = must(loadPosition(position)).state;
        const int seat = std::max(0, state->standing().mover);
        for (const char* text : {"Pass", "Hi GM,\nNo orders this turn.\nThanks"}) {
            const SheetCheck check = state->check(seat, {{.text = text}});
            QVERIFY2(check.passes && !check.refused && check.problems.isEmpty(),
                     qPrintable(text + toText(check.problems)));
        }
        for (const char* text : {"", "thanks, see you friday", "> Pass", "Don't pass", "Pass on my regards"})
            QVERIFY2(!state->check(seat, {{.text = text}}).passes, text);
    }
};

const Suite<PassTest> passSuite(__FILE__);

} // namespace flagplot::test

#include "pass_test.moc"
