#include "model/core/text.h"
#include "model/games/close_quarters/reading/scene.h"
#include "model/reading/messages/received.h"
#include "tests/readers/reading.h"

#include <QTest>

#include <rapidcheck.h>

using namespace flagplot;
using namespace flagplot::test;

namespace {

using cq::OrderKind;

int below(qsizetype count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

/// One or two awkward pieces, and none of the names that are `taken`.
QString newName(QStringList& taken) {
    static const QStringList pieces{
        "<b>R&D</b>", "[url]",  "=1+1",    "@everyone",     "../x",    "Zoë 艦隊", "Dr. No",  "Jump",     "to",
        "If",         "don't",  "all",     "Mine",          "named",   "Turn 2",   "orders",  "Player:",  "B11",
        "G 5",        "MC80",   "ISD",     "TIE/F A",       "\"Ace\"", "Jaina’s",  "[quote]", "[/quote]", "**bold**",
        "~~",         "> said", "a;b,c|d", "(2)",           "7",       "the",      "I",       "Red",      "%1",
        "->",         "wrote:", "🚀",      "Ship, HP, End", "&amp;",   "Ravager"};
    QString name = pieces[below(pieces.size())];
    if (below(2) == 1)
        name += ' ' + pieces[below(pieces.size())];
    while (taken.contains(name, Qt::CaseInsensitive))
        name += 'x';
    taken << name;
    return name;
}

/// Three players, of whom the last two have a unit each on one hex.
cq::Position anyPosition() {
    static const cq::Position plain = turnFour();
    cq::Position position = plain;
    position.players << position.players.last();
    position.units << position.units.last();
    position.units.last().player = 2;
    QStringList playerNames;
    for (cq::Player& player : position.players)
        player.name = newName(playerNames);
    QList<QStringList> unitNames(position.players.size());
    for (cq::Unit& unit : position.units)
        unit.name = newName(unitNames[unit.player]);
    return position;
}

void aim(cq::Order& order, const cq::Position& position) {
    const cq::Unit& enemy = position.units[4 + below(4)];
    order.hex = enemy.hex;
    if (below(3) == 0)
        return;
    order.name = enemy.name;
    const auto isTwin = [&](const cq::Unit& unit) { return unit.hex == enemy.hex && sameName(unit.name, enemy.name); };
    if (std::ranges::count_if(position.units, isTwin) > 1)
        order.player = enemy.player;
}

/// Well formed, and about units that exist. Range and cost do not change how an order is written.
cq::Order anyOrder(const cq::Position& position) {
    const cq::Unit& unit = position.units[below(4)];
    const Hex anywhere{below(position.map.rows()), below(position.map.columns())};
    cq::Order order{.kind = static_cast<OrderKind>(below(13)), .unit = unit.name, .hex = anywhere};
    QStringList taken;
    for (const cq::Unit& other : position.units)
        taken << other.name;
    switch (order.kind) {
    case OrderKind::Build:
        return {.kind = order.kind,
                .hex = anywhere,
                .name = below(2) == 1 ? newName(taken) : QString(),
                .item = below(position.catalogue.classes.size()),
                .amount = below(2) == 1 ? 1 + below(20) : cq::none};
    case OrderKind::Upgrade:
        return {.kind = order.kind, .unit = unit.name, .item = below(position.catalogue.upgrades.size())};
    case OrderKind::Shoot:
        order.atMine = below(4) == 0;
        if (!order.atMine)
            aim(order, position);
        return order;
    case OrderKind::Ruthless:
        order.from = position.units[2].hex;
        order.friendName = position.units[2].name;
        aim(order, position);
        return order;
    case OrderKind::NoShoot:
    case OrderKind::Hostile:
        return {.kind = order.kind, .unit = below(2) == 1 ? unit.name : QString(), .player = 1 + below(2)};
    case OrderKind::JointStrike:
        order.partners = 2UL * (1 + below(3));
        order.winner = below(3);
        [[fallthrough]];
    case OrderKind::Waive:
        order.unit.clear();
        aim(order, position);
        return order;
    case OrderKind::Shift:
        order.from = *parseHex(u"E2");
        [[fallthrough]];
    case OrderKind::Mine:
        order.unit = below(2) == 1 ? unit.name : QString();
        return order;
    default:
        return order;
    }
}

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printedOrdersReadBackTheSame() {
        const auto property = [] {
            const cq::Position position = anyPosition();
            cq::Orders orders;
            for (int count = 1 + below(8); count > 0; --count)
                orders << anyOrder(position);
            const QString text = toText(orders, position);
            const cq::SheetReading reading = cq::readSheet(position, 0, pastedMessage(text)->text);
            if (reading.orders != orders || !reading.problems.isEmpty())
                RC_FAIL((text + "was read as\n" + toText(reading.orders, position) + toText(reading.problems) +
                         "\namong " + cq::addresseeOf(position).names.join(" | "))
                            .toStdString());
        };
        rc::detail::TestParams parameters;
        parameters.seed = 20'260'412;
        parameters.maxSuccess = 3000;
        const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
        rc::detail::FailureResult failure;
        QVERIFY2(!result.match(failure), failure.description.c_str());
        QVERIFY(result.is<rc::detail::SuccessResult>());
    }
};

const Suite<RoundTripTest> roundTripSuite(__FILE__);

} // namespace

#include "round_trip_test.moc"
