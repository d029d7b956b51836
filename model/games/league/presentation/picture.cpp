#include "model/games/league/presentation/picture.h"

#include "model/core/text.h"
#include "model/games/league/rules/odds.h"
#include "model/games/league/rules/sheet.h"

namespace flagplot::league {
namespace {

using Tone = Highlight::Tone;

Table forcesTable(const Position& position) {
    Table table{"units",
                Text::tr("Forces"),
                {Text::tr("Team"), Text::tr("Force"), Text::tr("Mechs"), Text::tr("Hex"), Text::tr("Where")}};
    for (const Force& force : position.forces) {
        const Hex hex = position.planets[force.planet].hex;
        table.rows << Table::Row{
            {position.players[force.team].name, force.name, force.mechs, toText(hex), whereText(position, force)},
            force.id(),
            hex,
            force.team};
    }
    std::ranges::stable_sort(table.rows, {}, &Table::Row::seat);
    return table;
}

Table planetsTable(const Position& position) {
    Table table{"planets",
                Text::tr("Planets"),
                {Text::tr("Owner"), Text::tr("Planet"), Text::tr("Hex"), Text::tr("Income"), Text::tr("Stock"),
                 Text::tr("Garrison")}};
    for (int index = 0; index < position.planets.size(); ++index) {
        const Planet& planet = position.planets[index];
        table.rows << Table::Row{{position.players.value(planet.owner).name, planet.name, toText(planet.hex),
                                  planet.income, planet.stock, defendersOf(position, index)},
                                 planetId(planet),
                                 planet.hex,
                                 planet.owner};
    }
    return table;
}

Table teamsTable(const Position& position) {
    Table table{"teams",
                Text::tr("Teams"),
                {Text::tr("Team"), Text::tr("Treasury"), Text::tr("Income"), Text::tr("Allies"),
                 Text::tr("Offers an alliance to")}};
    for (int seat = 0; seat < position.players.size(); ++seat) {
        const Team& team = position.players[seat];
        QStringList allies;
        QStringList offers;
        for (const int other : seatsIn(team.goodwill))
            (position.allied(seat, other) ? allies : offers) << position.players[other].name;
        int income = 0;
        for (const Planet& planet : position.planets)
            income += planet.owner == seat ? planet.income : 0;
        table.rows << Table::Row{.cells = {team.name, team.treasury, income, allies.join(", "), offers.join(", ")},
                                 .seat = seat};
    }
    return table;
}

QString winChance(const Position& position, int mechs, int planet) {
    const int defenders = defendersOf(position, planet);
    return chanceText(battleOdds(mechs, defenders).attackerWins, defenders == 0);
}

} // namespace

QList<Seat> seatsOf(const Position& position) {
    QList<Seat> seats;
    for (int seat = 0; seat < position.players.size(); ++seat) {
        const Team& team = position.players[seat];
        const int planets = position.planetsOf(seat);
        seats << Seat{.name = team.name,
                      .colour = team.colour,
                      .score = planets,
                      .strength = position.mechsOf(seat),
                      .scoreText = Text::tr("%n planet(s)", nullptr, planets),
                      .out = team.out};
    }
    return seats;
}

Token tokenOf(const Position& position, const Force& force) {
    return {.id = force.id(),
            .hex = position.planets[force.planet].hex,
            .seat = force.team,
            .art = "mech",
            .label = force.name,
            .look = Token::Look::Force,
            .figure = QString::number(force.mechs),
            .inOrbit = force.inOrbit};
}

Picture pictureOf(const Position& position) {
    Picture picture{.map = position.map,
                    .seats = seatsOf(position),
                    .tokenKinds = {{"mech", Text::tr("Force, with its mechs")}},
                    .placeKey = Text::tr("+income / stock"),
                    .ghostName = Text::tr("Mechs being bought"),
                    .arrowNames = {Text::tr("Jump"), Text::tr("Attack"), Text::tr("Escape"), Text::tr("Distance")}};
    for (const Planet& planet : position.planets)
        picture.places << Place{planet.hex, planet.name, planet.owner, fill("+%1 / %2", planet.income, planet.stock)};
    for (const Force& force : position.forces)
        picture.tokens << tokenOf(position, force);
    return picture;
}

QList<Table> tablesOf(const Position& position) {
    return {forcesTable(position), planetsTable(position), teamsTable(position)};
}

QString planetId(const Planet& planet) {
    return "planet " + planet.name;
}

QString whereText(const Position& position, const Force& force) {
    const QString& planet = position.planets[force.planet].name;
    if (force.boundFor != none)
        return fill(Text::tr("leaving the orbit of %1 for %2"), planet, position.planets[force.boundFor].name);
    if (force.leaving)
        return fill(Text::tr("leaving the orbit of %1"), planet);
    return fill(force.inOrbit ? Text::tr("in orbit of %1") : Text::tr("on %1"), planet);
}

Overlay ordersOverlay(const Position& before, const Position& after, int seat, const Orders& orders,
                      const QList<Verdict>& verdicts) {
    Overlay overlay;
    std::map<int, int> attacks;
    for (const Force& force : after.forces) {
        if (force.team != seat || !force.mission.moved)
            continue;
        const bool attack = force.mission.duty == Mission::Duty::Attacking;
        if (force.mission.from != force.planet)
            overlay.arrows << Arrow{attack ? Arrow::Kind::Shot : Arrow::Kind::Jump,
                                    after.planets[force.mission.from].hex, after.planets[force.planet].hex, seat};
        if (attack)
            attacks[force.planet] += force.mechs;
    }
    for (const auto& [planet, mechs] : attacks)
        overlay.highlights << Highlight{before.planets[planet].hex, Tone::Danger, winChance(before, mechs, planet)};
    for (qsizetype at = 0; at < orders.size(); ++at) {
        const Order& order = orders[at];
        const int force = before.forceNamed(seat, order.force);
        if (order.kind == Kind::Buy && verdicts[at].stands())
            overlay.tokens << Token{.hex = before.planets[order.planet].hex,
                                    .seat = seat,
                                    .art = "mech",
                                    .ghost = true,
                                    .look = Token::Look::Force,
                                    .figure = fill("+%1", order.count)};
        if (order.isMove() && order.planet != none && force != none && !verdicts[at].stands())
            overlay.arrows << Arrow{order.kind == Kind::Attack ? Arrow::Kind::Shot : Arrow::Kind::Jump,
                                    before.planets[before.forces[force].planet].hex, before.planets[order.planet].hex,
                                    seat, true};
    }
    return overlay;
}

Overlay reachOverlay(const Position& position, const Force& force) {
    Overlay overlay{
        .caption =
            fill(Text::tr("Where %1 can go. Each attack shows its chance with dice against the owner's garrison."),
                 force.name)};
    for (int planet = 0; planet < position.planets.size(); ++planet) {
        const Order order = moveTo(position, force, planet);
        const Fault fault = judgeMove(position, force, order).fault;
        if (fault != Fault::None && fault != Fault::CannotPay)
            continue;
        const Hex hex = position.planets[planet].hex;
        overlay.highlights << (order.kind == Kind::Jump
                                   ? Highlight{hex, Tone::Good}
                                   : Highlight{hex, fault == Fault::None ? Tone::Danger : Tone::Caution,
                                               winChance(position, force.mechs, planet)});
    }
    return overlay;
}

Overlay threatOverlay(const Position& position, int team) {
    Overlay overlay{.caption = fill(Text::tr("The most mechs that one other team has in range of each planet of %1."),
                                    position.players[team].name)};
    for (int planet = 0; planet < position.planets.size(); ++planet) {
        if (position.planets[planet].owner != team)
            continue;
        QList<int> mechs(position.players.size());
        for (const Force& force : position.forces)
            if (!position.isFriendly(planet, force.team) && !force.isLeaving(planet) &&
                position.distance(force.planet, planet) <= position.settings.range)
                mechs[force.team] += force.mechs;
        const int most = std::ranges::max(mechs);
        const Tone tone = most > defendersOf(position, planet) ? Tone::Danger : Tone::Caution;
        overlay.highlights << Highlight{position.planets[planet].hex, most == 0 ? Tone::Good : tone,
                                        QString::number(most)};
    }
    return overlay;
}

QString prospectText(const Position& position, const Force& force, int planet) {
    const Order order = moveTo(position, force, planet);
    const QString& name = position.planets[planet].name;
    if (const Verdict verdict = judgeMove(position, force, order); !verdict.stands())
        return fill(Text::tr("%1 cannot go to %2: %3."), force.name, name, toText(verdict));
    if (order.kind == Kind::Jump)
        return fill(Text::tr("%1 can jump to %2 at no cost."), force.name, name);
    return fill(Text::tr("%1 can attack %2 at a cost of %3. %4"), force.name, name,
                attackCost(position, force.planet, planet, force.mechs),
                oddsText(force.mechs, defendersOf(position, planet)));
}

} // namespace flagplot::league
