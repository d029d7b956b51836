#include "model/core/seeded_random.h"
#include "model/mechanics/right_of_way.h"
#include "tests/support/suite.h"

#include <QTest>

namespace flagplot::test {

static RightOfWay settle(const QList<Claim>& claims, const QList<int>& faces = {}) {
    EnteredDice dice(faces);
    return settleRightOfWay(claims, dice, {});
}

static QList<int> holders(const RightOfWay& settled) {
    return settled.forces.value(settled.holder).members;
}

class RightOfWayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoSmallTeamsOutnumberALargerOneOnlyIfTheyAgree() {
        QList<Claim> claims{{0, 7}, {1, 4, false, {1, 2}, 2}, {2, 4, false, {2, 1}, 2}};
        QCOMPARE(holders(settle(claims)), (QList{1, 2}));
        QCOMPARE(settle(claims).forces.first().winner, 2);

        claims[1].winner = 1;
        QCOMPARE(holders(settle(claims)), QList{0});
        QCOMPARE(settle(claims).disagreements.first().dissenters, QList{2});

        claims.removeLast();
        QCOMPARE(settle(claims).disagreements.first().absent, QList{2});
    }

    void waitingBreaksATieBeforeTheDie() {
        QCOMPARE(holders(settle({{0, 5}, {1, 5, true}, {2, 4, true}})), QList{1});
        QCOMPARE(settle({{0, 5}, {1, 5, true}}).ground, RightOfWay::Ground::Waited);
        QCOMPARE(holders(settle({{0, 5}, {1, 5}}, {3})), QList{0});
        QCOMPARE(holders(settle({{0, 5}, {1, 5}}, {4})), QList{1});
        QCOMPARE(settle({{0, 5}, {1, 5}}).faces, QList{unknownFace});
        QCOMPARE(holders(settle({{0, 1}, {1, 1}, {2, 1}, {3, 1}}, {6, 5, 3})), QList{2});
    }

    void onlyItsWinnerWaivesForAStrike() {
        QList<Claim> claims{{0, 7}, {1, 4, false, {1, 2}, 2, true}, {2, 4, false, {1, 2}, 2}};
        QCOMPARE(holders(settle(claims)), (QList{1, 2}));
        claims[2].waives = true;
        QCOMPARE(holders(settle(claims)), QList{0});
        claims[0].waives = true;
        QCOMPARE(settle(claims).holder, -1);
        QCOMPARE(settle(claims).waived, (QList{0, 1}));
    }

    void everyTiedForceIsAsLikely() {
        constexpr int each = 1000;
        SeededRandom random(1);
        for (const int count : {2, 4, 5, 7}) {
            QList<Claim> claims;
            for (int seat = 0; seat < count; ++seat)
                claims << Claim{seat, 3};
            QList<int> wins(count);
            for (int draw = 0; draw < each * count; ++draw)
                ++wins[settleRightOfWay(claims, random, {}).holder];
            for (const int won : wins)
                QVERIFY(std::abs(won - each) < 120);
            SameFaceDice sixes(6);
            QVERIFY(settleRightOfWay(claims, sixes, {}).holder >= 0);
        }
    }
};

const Suite<RightOfWayTest> rightOfWaySuite(__FILE__);

} // namespace flagplot::test

#include "right_of_way_test.moc"
