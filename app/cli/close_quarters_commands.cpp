#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/games/close_quarters/maps.h"
#include "model/games/close_quarters/position_json.h"
#include "model/games/close_quarters/reading/fleet_reader.h"
#include "model/games/close_quarters/rules/board.h"
#include "model/games/close_quarters/showing/overlays.h"
#include "model/games/close_quarters/state.h"

namespace flagplot::cli {
namespace {

using namespace cq;

QJsonObject fleetJson(const Fleet& fleet, const Problems& problems) {
    const Catalogue& catalogue = standardCatalogue();
    QJsonArray units;
    for (const FleetUnit& unit : fleet.units)
        units << QJsonObject{{"class", catalogue.classes[unit.type].id},
                             {"upgrade", unit.upgrade == none ? QJsonValue() : catalogue.upgrades[unit.upgrade].id}};
    return {{"legal", !hasErrors(problems)},
            {"faction", fleet.faction == none ? QJsonValue() : catalogue.factions[fleet.faction].id},
            {"points", points(fleet, catalogue)},
            {"units", units},
            {"problems", toJson(problems)}};
}

Position startingMap(Call& call, int seats) {
    if (call.has("seed") || call.has("size")) {
        if (call.has("map"))
            call.misuse(Text::tr("--map chooses a shipped map, and --seed and --size a generated one."));
        if (!symmetricSeatCounts().contains(seats))
            call.refuse({error(Text::tr("A fair map can be generated for 2, 3, 4 or 6 players."))});
        return generatedMap(seats, call.number("size", smallestMapSize, largestMapSize, usualMapSize(seats)),
                            call.number("seed", 0, std::numeric_limits<int>::max(), 1));
    }
    QStringList ids;
    for (const ShippedMap& map : shippedMaps())
        ids << map.id;
    for (const QString& id : call.has("map") ? QStringList{ids[call.choice("map", ids)]} : ids)
        if (Position map = call.take(readPosition(shippedMapJson(id))); map.players.size() == seats)
            return map;
    call.refuse({error(fill(Text::tr("That is no shipped map for %1 players: duel seats 2, corners 4 and ring 6. With "
                                     "--seed, one is generated."),
                            seats))});
}

} // namespace

void makeMap(Call& call) {
    const QStringList names = call.parser.positionalArguments();
    Position position = startingMap(call, static_cast<int>(names.size()));
    for (qsizetype seat = 0; seat < names.size(); ++seat)
        position.players[seat].name = names[seat];
    QJsonObject json = toJson(position);
    json["house_rules"] = QJsonArray::fromStringList(call.parser.values("house-rule"));
    call.take(readPosition(json));
    json.remove("catalogue");
    call.print(json);
}

void checkFleet(Call& call) {
    const Result<Message> message = call.message(call.argument(0), 0);
    const FleetReading list =
        message ? readFleet(message->text, standardCatalogue(), standardSettings()) : FleetReading();
    const Problems problems = message.problems() + from(sourceName(call.argument(0)), list.problems);
    if (call.has("json")) {
        call.print(fleetJson(list.fleet, problems));
    } else if (message) {
        const Catalogue& catalogue = standardCatalogue();
        call.print(toText(list.fleet, catalogue));
        call.print(fill(hasErrors(problems) ? Text::tr("\nNot legal: %1.") : Text::tr("\nLegal: %1."),
                        summary(list.fleet, catalogue, standardSettings())));
    }
    if (hasErrors(problems))
        call.refuse(problems);
    call.report(problems);
}

void addFleet(Call& call) {
    const QString player = call.required("player");
    const auto campaign = call.campaign();
    const int seat = call.take(campaign->seatOf(player));
    call.take(campaign->addFleet(seat, call.take(call.message(call.argument(1), 0))));
    const Position& position = *positionOf(campaign->state());
    call.print(fill(Text::tr("Fleet of %1: %2."), position.players[seat].name,
                    summary(fleetOf(position, seat), position.catalogue, position.settings)));
    for (const int index : position.unitsOf(seat)) {
        const Unit& unit = position.units[index];
        call.print(unit.hex.isSet() ? fill(Text::tr("%1 on %2"), unit.name, unit.hex)
                                    : fill(Text::tr("%1, still to be deployed"), unit.name));
    }
}

void sight(Call& call) {
    const auto campaign = call.campaign();
    const Position position = asShown(*positionOf(campaign->state()));
    const Board board(position);
    const Hex from = call.hex(call.argument(1), position.map);
    const auto names = [](const QList<Hex>& hexes) {
        QStringList texts;
        for (const Hex hex : hexes)
            texts << toText(hex);
        return texts;
    };
    if (call.parser.positionalArguments().size() < 3) {
        const QStringList visible = names(board.visibleFrom(from));
        if (call.has("json"))
            call.print(QJsonObject{{"visible", QJsonArray::fromStringList(visible)}});
        else
            call.print(visible.join(' '));
        return;
    }
    const Hex to = call.hex(call.argument(2), position.map);
    if (call.has("json"))
        call.print(QJsonObject{{"visible", board.sees(from, to)},
                               {"distance", distance(from, to)},
                               {"blocked_by", QJsonArray::fromStringList(names(board.blockers(from, to)))}});
    else
        call.print(sightLine(position, from, to).caption);
}

} // namespace flagplot::cli
