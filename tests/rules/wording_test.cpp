#include "model/games/card_fleets/events.h"
#include "model/games/close_quarters/events.h"
#include "model/games/close_quarters/presentation/wording.h"
#include "model/games/close_quarters/rules/fault.h"
#include "model/games/league/events.h"
#include "model/games/station_defense/events.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace flagplot::test {
namespace {

bool isFinished(const QString& text) {
    static const QRegularExpression leftover(R"([{}]|%[\dn]|\(s\)|die/dice)");
    return text.contains(' ') && !text.contains(leftover);
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEventIsWordedAndCitesARuling() {
        const std::map<QString, std::span<const EventKind>> tables{{"close-quarters", cq::eventKinds()},
                                                                   {"card-fleets", cf::eventKinds()},
                                                                   {"league", league::eventKinds()},
                                                                   {"station-defense", sd::eventKinds()}};
        for (const Game* game : allGames()) {
            std::map<QString, bool> isTaken;
            for (const EventKind& kind : tables.at(game->id)) {
                QVERIFY2(!std::exchange(isTaken[kind.spelling], true), kind.spelling);
                QVERIFY2(*kind.ruling == 0 ||
                             std::ranges::count(game->rulings(), QString(kind.ruling), &Ruling::id) == 1,
                         kind.ruling);
                for (const int count : {1, 2}) {
                    const QString text =
                        game->describe({kind.spelling, {}, {{"n", count}, {"order", "A b."}, {"phase", "end"}}}).text;
                    QVERIFY2(isFinished(text) || text == "Escapes", qUtf8Printable(kind.spelling + (": " + text)));
                }
            }
        }
    }

    void everyFaultIsWordedAndCitesARuling() {
        const QList<Ruling> rulings = cq::rulings();
        QSet<QString> codes;
        for (int number = 1; number <= static_cast<int>(cq::Fault::Destroyed); ++number) {
            const auto fault = static_cast<cq::Fault>(number);
            const QString text = cq::faultText(cq::faultCode(fault), "7");
            QVERIFY2(isFinished(text), qUtf8Printable(text));
            QCOMPARE(std::ranges::count(rulings, cq::faultRuling(fault), &Ruling::id), 1);
            QVERIFY(!codes.contains(cq::faultCode(fault)));
            codes << cq::faultCode(fault);
        }
    }

    void anAudienceIsASetOfSeats() {
        const Event event{.audience = Audience::of(0) | Audience::of(31)};
        QVERIFY(event.isKnownTo(0) && event.isKnownTo(31) && event.isKnownTo(gameMaster));
        QVERIFY(!event.isKnownTo(1) && !event.isKnownTo(everyone));
    }

    void aNameThatLooksLikeAPlaceholderStaysAsTyped() {
        const Event event{.code = "jumped",
                          .arguments = {{"unit", "{to} %2"}, {"player", "%1 %n"}, {"hex", "A1"}, {"to", "A2"}}};
        QCOMPARE(cq::describe(event).text, "{to} %2 (%1 %n) jumps from A1 to A2.");
    }
};

const Suite<WordingTest> wordingSuite(__FILE__);

} // namespace flagplot::test

#include "wording_test.moc"
