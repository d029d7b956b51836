#include "model/core/seeded_random.h"
#include "model/games/close_quarters/maps.h"
#include "model/games/close_quarters/referee/referee.h"
#include "tests/rules/close_quarters/random_games.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>
#include <set>

namespace flagplot::test {
namespace {

using namespace cq;

Position playablePosition() {
    Position position = anyPosition();
    RC_PRE(judgeReadiness(position).isEmpty());
    return position;
}

QList<QJsonArray> asJson(const QList<Orders>& sheets, const Position& position) {
    QList<QJsonArray> all;
    for (const Orders& sheet : sheets) {
        QJsonArray& json = all.emplace_back();
        for (const Order& order : sheet)
            json << toJson(order, position);
    }
    return all;
}

Events publicEvents(Events events) {
    events.removeIf([](const Event& event) { return !event.isKnownTo(everyone); });
    return events;
}

QList<int> shuffledSeats(const Position& position) {
    QList<int> seats;
    for (int seat = 0; seat < position.players.size(); ++seat)
        seats.insert(pick(seat + 1), seat);
    return seats;
}

/// A fleet with a mine and a shift, both near the middle so that they meet those of other players.
QString anyFleetList(const Position& map) {
    QString list = "Interdictor Suppression Refit\n- Grav Shift Reroute\n"
                   "Victory I-class Star Destroyer\n- Proximity Mines\n";
    for (int count = pick(4); count > 0; --count)
        list += "TIE Fighters\n";
    const Hex station = map.map.hexesOf(Terrain::Station).first();
    list += fill("Mine on %1.\n", oneOf(map.map.within(station, 1)));
    return list + fill("Shift %1 to %2.\n", station, oneOf(neighbours(station)));
}

} // namespace

class TurnPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void friendsNeverShareAHex() {
        const std::string failure = counterexample(600, [] {
            Position position = playablePosition();
            SeededRandom dice(pick(1000));
            for (int turns = 0; turns < 3 && position.winners.isEmpty(); ++turns) {
                position = resolveTurn(position, anySheets(position), dice).after;
                std::set<std::pair<int, Hex>> taken;
                for (const Unit& unit : std::as_const(position.units)) {
                    RC_ASSERT(position.map.contains(unit.hex));
                    RC_ASSERT(taken.emplace(unit.player, unit.hex).second);
                }
            }
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }

    void aPositionReadsBackEqualFromJson() {
        const std::string failure = counterexample(300, [] {
            const Position before = playablePosition();
            SeededRandom dice(pick(1000));
            for (const Position& position : {before, resolveTurn(before, anySheets(before), dice).after}) {
                const QByteArray text = QJsonDocument(toJson(position)).toJson();
                RC_ASSERT(bool(must(readPosition(QJsonDocument::fromJson(text).object())) == position));
            }
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }

    void aTurnReadsBackEqualFromTheStore() {
        const std::string failure = counterexample(20, [] {
            const Position position = playablePosition();
            TestCampaign campaign(position);
            const QList<Orders> sheets = anySheets(position);
            for (const int seat : shuffledSeats(position))
                campaign.send(seat, toText(sheets[seat], position));
            const Resolution resolution = must(previewTurn(*campaign->now(), {}));
            must(finishTurn(*campaign, resolution));
            campaign.reopen();
            const PlayedTurn stored = must(playedTurn(*campaign, position.turn));
            RC_ASSERT(bool(*positionIn<Position>(stored.before) == position));
            RC_ASSERT(bool(campaign.position() == *positionIn<Position>(resolution.played.result.after)));
            RC_ASSERT(bool(stored.result.events == resolution.played.result.events));
            RC_ASSERT(bool(stored.result.publicOrders == resolution.played.result.publicOrders));
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }

    void theOrderInWhichSheetsArriveChangesNothing() {
        const std::string failure = counterexample(15, [] {
            const Position position = playablePosition();
            const QList<Orders> sheets = anySheets(position);
            const TestCampaign campaign(position);
            QList<int> seats = shuffledSeats(position);
            const auto resolved = [&] {
                for (const int seat : seats)
                    campaign.send(seat, toText(sheets[seat], position));
                return must(previewTurn(*campaign->now(), {})).played.result;
            };
            const TurnResult first = resolved();
            while (!campaign->now()->undoText.isEmpty())
                must(campaign->undo());
            std::ranges::reverse(seats);
            const TurnResult second = resolved();
            RC_ASSERT(bool(first.events == second.events));
            RC_ASSERT(bool(first.after->toJson() == second.after->toJson()));
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }

    void theOrderInWhichFleetsArriveChangesNothing() {
        const std::string failure = counterexample(10, [] {
            const Position map = must(readPosition(shippedMapJson("corners")));
            const QStringList lists{anyFleetList(map), anyFleetList(map), anyFleetList(map), anyFleetList(map)};
            const auto enlisted = [&](const QList<int>& seats) {
                const TestCampaign campaign(map);
                for (const int seat : seats)
                    must(addFleet(*campaign, seat, {.text = lists[seat]}));
                return campaign.position();
            };
            const Position inSeatOrder = enlisted({0, 1, 2, 3});
            RC_ASSERT(inSeatOrder.mines.size() == 4 && inSeatOrder.shifts.size() == 4);
            // One list is sent twice, and takes its own place.
            RC_ASSERT(bool(enlisted(shuffledSeats(map) << pick(4)) == inSeatOrder));
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }

    void thePublicRecordReplaysTheSame() {
        const std::string failure = counterexample(600, [] {
            const Position position = playablePosition();
            const StatePtr before = stateOf(position);
            SealedDice dice(QByteArray::number(pick(1000)), position.turn, {});
            const TurnResult step = must(before->resolve(asJson(anySheets(position), position), {}, dice));
            const TurnResult replay = must(before->knownTo(everyone)->resolve(step.publicOrders, {}, dice));
            RC_ASSERT(bool(publicEvents(replay.events) == publicEvents(step.events)));
            RC_ASSERT(bool(replay.after->knownTo(everyone)->toJson() == step.after->knownTo(everyone)->toJson()));
        });
        QVERIFY2(failure.empty(), failure.c_str());
    }
};

const Suite<TurnPropertiesTest> turnPropertiesSuite(__FILE__);

} // namespace flagplot::test

#include "turn_properties_test.moc"
