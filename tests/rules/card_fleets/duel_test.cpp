#include "model/core/seeded_random.h"
#include "model/games/card_fleets/cards.h"
#include "tests/support/command_line.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>

namespace flagplot::test {
namespace {

constexpr int duels = 100'000;

/// Within four standard errors.
bool agrees(int count, double chance) {
    return std::abs(count - duels * chance) <= 4 * std::sqrt(duels * chance * (1 - chance)) + 1e-6;
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The fractions were computed with the icepool library.
    void theCommandGivesTheExactOdds() {
        for (const auto& [attacker, defender, chance] : {std::tuple("2/2/3", "2/2/3", 16128.0 / 29791),
                                                         {"3/3/3", "2/2/3", 350298.0 / 390625},
                                                         {"2/2/3", "2/1/2,amoeba", 2250600.0 / 3200521},
                                                         {"frigate", "Space Amoeba", 2250600.0 / 3200521}}) {
            const QJsonObject odds = runCommand({"odds", "duel", attacker, defender, "--json"}).json();
            QVERIFY(std::abs(odds["attacker_wins"].toDouble() - chance) < 1e-12);
            QVERIFY(std::abs(odds["defender_wins"].toDouble() - (1 - chance)) < 1e-12);
        }
    }

    void badFiguresAreRefusedByName() {
        for (const auto& [side, cause] : {std::pair("2/2", "health/attack/defence"),
                                          {"0/2/3", "from 1 to 99"},
                                          {"2/2/100", "(D1)"},
                                          {"2/2/3,cloak", "“cloak” is not a special"},
                                          {"dinghy", "Frigate"}}) {
            const auto run = runCommand({"odds", "duel", side, "2/2/3"});
            QCOMPARE(run.code, 1);
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }

    void playedDuelsAgreeWithTheOdds_data() { // NOLINT(readability-identifier-naming)
        QTest::addColumn<QString>("attacker");
        QTest::addColumn<QString>("defender");
        QTest::newRow("plain") << "2/2/3" << "2/2/3";
        for (const QString& special : specialIds()) {
            QTest::addRow("%s attacking", qPrintable(special)) << "3/3/2," + special << "3/3/2";
            QTest::addRow("%s defending", qPrintable(special)) << "3/3/2" << "3/3/2," + special;
        }
        QTest::newRow("all") << "3/4/2," + specialIds().join(',') << "4/4/1," + specialIds().join(',');
    }

    void playedDuelsAgreeWithTheOdds() {
        QFETCH(const QString, attacker);
        QFETCH(const QString, defender);
        const std::array fresh{must(parseDuellist(attacker)), must(parseDuellist(defender))};
        SeededRandom dice(1);
        int wins = 0;
        for (int duel = 0; duel < duels; ++duel) {
            std::array ships = fresh;
            wins += fightDuel(ships[0], ships[1], dice) == DuelEnd::AttackerWins ? 1 : 0;
        }
        QVERIFY(agrees(wins, duelOdds(fresh[0], fresh[1]).attackerWins));
    }

    void severalAttackersAgreeWithTheOdds() {
        const QList<Duellist> attackers{{1, 2, 2}, {2, 2, 2}, {1, 3, 2}};
        const Duellist fresh = must(parseDuellist("3/2/2,regeneration"));
        Assault assault(fresh);
        for (const Duellist& attacker : attackers)
            assault.add(attacker);
        SeededRandom dice(2);
        int destroyed = 0;
        for (int turn = 0; turn < duels; ++turn) {
            Duellist defender = fresh;
            destroyed +=
                std::ranges::any_of(attackers,
                                    [&](Duellist it) { return fightDuel(it, defender, dice) == DuelEnd::AttackerWins; })
                    ? 1
                    : 0;
        }
        QVERIFY(agrees(destroyed, assault.destroyed()));
    }

    void theOddsKnowWhenADuelIsCalledOff() {
        QCOMPARE(duelOdds({1, 0, 5}, {1, 0, 5}).calledOff, 1.0);
        // One hit in 36, against an enemy that never hits back: called off unless 2 of 1,000 strikes hit.
        const double miss = 35.0 / 36;
        const double expected = std::pow(miss, 1000) + 1000 * (1 - miss) * std::pow(miss, 999);
        QVERIFY(std::abs(duelOdds({1, 0, 5}, {2, 0, 4}).calledOff / expected - 1) < 1e-9);
    }

    void aDuelIsPlayedWithEnteredDice() {
        QVERIFY(runCommand({"duel", "lancer", "frigate", "--dice", "6,1"})
                    .out.contains("Lancer wins, with 2 of 2 health left."));
        QVERIFY(runCommand({"duel", "lancer", "frigate", "--dice", "1,6"})
                    .err.contains("The next roll is: Frigate strikes"));
        QCOMPARE(runCommand({"duel", "lancer", "frigate", "--dice", "6,1,1"}).code, 1);
        QCOMPARE(runCommand({"duel", "carrier", "amoeba", "--seed", "4"}).out,
                 runCommand({"duel", "carrier", "amoeba", "--seed", "4"}).out);
    }

    void strengthsRankAsTheOddsDo() {
        const cf::Cards& cards = cf::starterCards();
        QCOMPARE(cards.size(), 12);
        for (const cf::Card& one : cards)
            for (const cf::Card& other : cards)
                QVERIFY2(one.strength <= other.strength || duelRating(one, cards) > duelRating(other, cards),
                         qPrintable(one.name + " and " + other.name));
    }
};

const Suite<DuelTest> duelSuite(__FILE__);

} // namespace flagplot::test

#include "duel_test.moc"
