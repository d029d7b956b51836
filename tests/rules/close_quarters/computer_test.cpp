#include "model/core/seeded_random.h"
#include "model/games/close_quarters/computer/computer.h"
#include "model/games/close_quarters/computer/decisions.h"
#include "model/games/close_quarters/edits.h"
#include "model/games/close_quarters/maps.h"
#include "model/games/close_quarters/referee/referee.h"
#include "model/games/close_quarters/referee/turn.h"
#include "tests/rules/close_quarters/random_games.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace flagplot::test {
namespace {

using namespace cq;

Position shipped(const QString& id) {
    return must(readPosition(shippedMapJson(id)));
}

/// The map of the skirmish, with debris on D5, late enough for the computer to be bold.
struct Scene {
    Position position = skirmish();

    Scene() {
        position.units.clear();
        position.turn = 45;
    }

    Unit& add(int player, const QString& type, const QString& hex) {
        const auto index = static_cast<int>(idsOf(position.catalogue.classes).indexOf(type));
        return position.units.emplace_back(newUnit(position, player, index, hexAt(hex)));
    }

    [[nodiscard]] Orders orders(OrderKind kind) const {
        SeededRandom random(1);
        Orders all = computerOrders(position, 0, Skill::Best, random);
        all.removeIf([&](const Order& order) { return order.kind != kind; });
        return all;
    }
};

} // namespace

class ComputerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsOrdersStandInAnyPosition() {
        const std::string failure = counterexample(120, [] {
            const Position position = anyPosition();
            SeededRandom random(pick(1000));
            for (const Skill skill : {Skill::Random, Skill::Best}) {
                const Orders orders = computerOrders(position, 0, skill, random);
                for (const Verdict& verdict : planTurn(position, 0, orders).verdicts)
                    if (!verdict.stands())
                        RC_FAIL((toText(orders, position) + toText(verdict)).toStdString());
            }
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }

    void itKnowsNoSecrets() {
        const std::string failure = counterexample(60, [] {
            const Position position = anyPosition();
            SeededRandom one(1);
            SeededRandom other(1);
            RC_ASSERT(
                bool(computerOrders(position, 0, Skill::Best, one) ==
                     computerOrders(*positionIn<Position>(stateOf(position)->knownTo(0)), 0, Skill::Best, other)));
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }

    void itsFleetsAreLegalVariedAndDeployed() {
        QSet<int> classes;
        SeededRandom random(1);
        for (int game = 0; game < 4; ++game) {
            StatePtr state = stateOf(shipped("ring"));
            for (int seat = 0; seat < 6; ++seat) {
                const Result<Enlistment> step =
                    state->enlist(seat, cq::game().computer.sheet(state, seat, static_cast<Skill>(game % 2), random));
                QCOMPARE(toText(step.problems()), "");
                state = step->after;
            }
            for (const Unit& unit : positionIn<Position>(state)->units) {
                QVERIFY(unit.hex.isSet());
                classes << unit.type;
            }
        }
        QCOMPARE(classes.size(), standardCatalogue().classes.size());
    }

    void itLaysEveryMineThatItBought() {
        Scene scene;
        const auto mines = static_cast<int>(idsOf(scene.position.catalogue.upgrades).indexOf("proximity-mines"));
        for (int column = 1; column <= 8; ++column)
            scene.add(0, "isd-1", fill("G%1", column)).upgrade = mines;
        SeededRandom random(1);
        QCOMPARE(playSetUpCards(scene.position, 0, random).size(), 8);
    }

    void aSeatThatCanAffordNoShipIsOut() {
        Position position = shipped("duel");
        position.settings.points = 5;
        SeededRandom random(1);
        QCOMPARE(computerSheet(position, 0, Skill::Best, random), "");
        QVERIFY(playOut(position, {Skill::Best, Skill::Best}, 3, random).winners.isEmpty());
    }

    void itConcentratesFireOnWhatItCanKill() {
        Scene scene;
        scene.add(0, "isd-2", "C2");
        scene.add(0, "isd-2", "E2");
        scene.add(1, "cr90b", "C4");
        scene.add(1, "cr90b", "D3").hp = 3;
        QCOMPARE(std::ranges::count(scene.orders(OrderKind::Shoot), hexAt("D3"), &Order::hex), 2);
    }

    void itTakesCover() {
        Scene scene;
        scene.add(0, "victory-2", "E5");
        scene.add(0, "victory-2", "G1");
        scene.add(1, "assault-frigate-a", "B5");
        scene.add(1, "assault-frigate-a", "A9");
        QCOMPARE(std::ranges::count(scene.orders(OrderKind::Jump), hexAt("D5"), &Order::hex), 1);
    }

    void itRisksAShipButNotItsLast() {
        Scene scene;
        scene.add(0, "gsd-1", "E2").hp = 2;
        scene.add(1, "mc30c", "D2").hp = 2;
        scene.add(1, "mc80", "A9");
        QVERIFY(scene.orders(OrderKind::Shoot).isEmpty());
        QVERIFY(distance(scene.orders(OrderKind::Jump).value(0).hex, hexAt("D2")) > 1);
        scene.add(0, "isd-1", "G9");
        QCOMPARE(scene.orders(OrderKind::Shoot).size(), 1);
    }

    void itBuildsAndUsesUpgrades() {
        Scene scene;
        scene.add(0, "isd-1", "E2");
        scene.add(0, "tie-fighters", "F2");
        scene.add(1, "x-wings", "D2").hp = 1;
        scene.add(1, "mc80", "A9");
        QCOMPARE(scene.orders(OrderKind::Upgrade).size(), 1);
        QCOMPARE(scene.orders(OrderKind::Ruthless).size(), 1);
        QCOMPARE(scene.orders(OrderKind::Build).value(0).amount, 6);
    }

    void itKeepsItsPlayersPeace() {
        Scene scene;
        scene.add(0, "isd-2", "C2");
        scene.add(1, "x-wings", "C4");
        QCOMPARE(scene.orders(OrderKind::Shoot).size(), 1);
        scene.position.players[0].noShoot.set(1);
        QVERIFY(scene.orders(OrderKind::Shoot).isEmpty());
    }

    // The benchmark's job `computer` plays 200 games from each seat.
    void itBeatsRandomOrdersFromEitherSeat() {
        SeededRandom random(1);
        for (const int seat : {0, 1}) {
            QList<Skill> skills(2, Skill::Random);
            skills[seat] = Skill::Best;
            int won = 0;
            for (int game = 0; game < 10; ++game) {
                const Playout playout = playOut(shipped("duel"), skills, 60, random);
                won += playout.winners == QList{seat} ? 1 : 0;
                QVERIFY(!playout.scoreByKind.empty() && !playout.factions.value(seat).isEmpty());
            }
            QVERIFY(won >= 9);
        }
    }

    void aSilentTurnEndsAsAReportedOneDoes() {
        const std::string failure = counterexample(150, [] {
            const Position position = anyPosition();
            RC_PRE(judgeReadiness(position).isEmpty());
            const QList<Orders> sheets = anySheets(position);
            Turn judged(unshared(position), sheets);
            openTurn(judged);
            Turn turn(position, sheets);
            for (const int seed : {1, 2}) {
                SeededRandom dice(seed);
                SeededRandom same(seed);
                turn.resetTo(judged);
                playTurn(turn, dice);
                endTurn(turn);
                RC_ASSERT(bool(turn.position == resolveTurn(position, sheets, same).after));
            }
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }
};

const Suite<ComputerTest> computerSuite(__FILE__);

} // namespace flagplot::test

#include "computer_test.moc"
