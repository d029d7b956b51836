#include "model/games/close_quarters/edits.h"

#include "model/core/json_field.h"
#include "model/core/text.h"
#include "model/game/comparison.h"
#include "model/game/position_json.h"
#include "model/games/close_quarters/events.h"
#include "model/games/close_quarters/game.h"
#include "model/games/close_quarters/position_json.h"
#include "model/games/close_quarters/rules/fleet.h"
#include "model/games/close_quarters/rules/secrets.h"

#include <QHash>

namespace flagplot::cq {
namespace {

class Comparison : public BasicComparison<Code, Position, EventWriter> {
public:
    using BasicComparison::BasicComparison;

    Events events() {
        compareRules();
        compareMaps();
        for (int seat = 0; seat < after_.players.size(); ++seat)
            comparePlayer(seat);
        const qsizetype firstPiece = events_.size();
        compareUnits();
        compareMinesAndBuilds();
        // F4
        if (isSetUpSecret(before_) || isSetUpSecret(after_))
            for (Event& event : std::span(events_).subspan(firstPiece))
                event.audience = Audience::of(event.arguments["seat"].toInt());
        compareObjectives();
        compareWinners();
        return events_;
    }

private:
    template <class Card>
    static QStringList changed(const QList<Card>& before, const QList<Card>& after) {
        QStringList names;
        for (const Card& card : before + after)
            if (before.contains(card) != after.contains(card) && !names.contains(card.name))
                names << card.name;
        return names;
    }

    void compareRules() {
        const Catalogue& old = before_.catalogue;
        const Catalogue& present = after_.catalogue;
        QStringList entries = changed(old.factions, present.factions) + changed(old.classes, present.classes) +
                              changed(old.upgrades, present.upgrades);
        for (size_t size = 0; size < old.sizes.size(); ++size)
            if (old.sizes.at(size) != present.sizes.at(size))
                entries << sizeIds()[static_cast<int>(size)];
        if (old != present)
            now(Code::EditCatalogue).with("entries", entries.join(", "));
        compareSettings(settingsTable(), [](const Position& it) { return picked(houseRuleIds(), it.houseRules); });
    }

    void comparePlayer(int seat) {
        compareSeat(seat);
        const Player& present = after_.players[seat];
        const Player& old = before_.players.value(seat, present);
        if (old.medals != present.medals)
            now(Code::EditMedals).player(seat).with("before", old.medals).with("n", present.medals);
        if (std::tie(old.territory, old.edge, old.faction, old.colour) !=
            std::tie(present.territory, present.edge, present.faction, present.colour))
            now(Code::EditSeat).player(seat);
    }

    void compareUnits() {
        QHash<QString, int> remaining;
        for (int index = 0; index < after_.units.size(); ++index)
            remaining[after_.units[index].id] = index;
        for (int index = 0; index < before_.units.size(); ++index) {
            if (remaining.contains(before_.units[index].id))
                compareUnit(index, remaining.take(before_.units[index].id));
            else
                then(Code::EditRemoved).unit(index).removes();
        }
        for (int index = 0; index < after_.units.size(); ++index)
            if (remaining.contains(after_.units[index].id))
                now(Code::EditAdded).unit(index).with("hp", after_.units[index].hp).adds(after_.units[index].hp);
    }

    void compareUnit(int was, int is) {
        const Unit& old = before_.units[was];
        const Unit& present = after_.units[is];
        const Upgrade upgrade = after_.catalogue.upgrades.value(present.upgrade);
        if (old.name != present.name || old.player != present.player) {
            EventWriter event = then(Code::EditRenamed);
            event.unit(was).with("other", present.name).with("other_player", after_.players[present.player].name);
            if (old.player != present.player)
                event.does({.kind = Change::Kind::Capture, .id = old.id, .seat = present.player, .hex = old.hex});
        }
        if (old.hex != present.hex)
            now(Code::EditMoved).unit(is).at("hex", old.hex).at("to", present.hex).moves(present.hex);
        if (old.hp != present.hp)
            now(Code::EditHp).unit(is).with("before", old.hp).with("hp", present.hp).changesHp(old.hp, present.hp);
        if (before_.classOf(old).id != after_.classOf(present).id ||
            before_.catalogue.upgrades.value(old.upgrade).id != upgrade.id)
            now(Code::EditRefitted).unit(is).with("class", after_.classOf(present).name).with("upgrade", upgrade.name);
        if (old.owesRetreatTo != present.owesRetreatTo && present.owesRetreatTo == none)
            now(Code::EditExcused).unit(is);
        else if (old.owesRetreatTo != present.owesRetreatTo)
            now(Code::EditOwes).unit(is).otherPlayer(present.owesRetreatTo);
    }

    /// A class's place in the catalogue may have changed, so it goes by its id.
    [[nodiscard]] bool isSame(Build old, const Build& present) const {
        old.type = static_cast<int>(idsOf(after_.catalogue.classes).indexOf(before_.catalogue.classes[old.type].id));
        return old == present;
    }

    void compareMinesAndBuilds() {
        for (const Mine& mine : before_.mines)
            if (!after_.mines.contains(mine))
                aboutMine(then(Code::EditMineRemoved), mine, Change::Kind::Remove);
        for (const Mine& mine : after_.mines)
            if (!before_.mines.contains(mine))
                aboutMine(now(Code::EditMineAdded), mine, Change::Kind::Add);
        for (const Build& build : before_.builds)
            if (std::ranges::none_of(after_.builds,
                                     [&](const Build& it) { return it.player == build.player && it.hex == build.hex; }))
                then(Code::EditBuildRemoved)
                    .player(build.player)
                    .at("hex", build.hex)
                    .with("class", before_.catalogue.classes[build.type].shortName);
        for (const Build& build : after_.builds)
            if (std::ranges::none_of(before_.builds, [&](const Build& old) { return isSame(old, build); }))
                now(Code::EditBuildAdded)
                    .player(build.player)
                    .at("hex", build.hex)
                    .with("paid", build.paid)
                    .with("class", after_.catalogue.classes[build.type].shortName);
    }

    void compareObjectives() {
        const auto find = [](const QList<Objective>& list, const Objective& wanted) {
            return std::ranges::find_if(
                list, [&](const Objective& it) { return it.text == wanted.text && it.medals == wanted.medals; });
        };
        for (const Objective& objective : before_.objectives)
            if (find(after_.objectives, objective) == after_.objectives.end())
                then(Code::EditObjectiveRemoved).with("text", objective.text);
        for (const Objective& objective : after_.objectives) {
            const auto old = find(before_.objectives, objective);
            const bool isNew = old == before_.objectives.end();
            if (isNew)
                now(Code::EditObjective).with("text", objective.text).with("n", objective.medals);
            for (const int seat : objective.awardedTo.mid(isNew ? 0 : old->awardedTo.size()))
                now(Code::EditAwarded).player(seat).with("text", objective.text);
        }
    }
};

template <class Piece>
QString freeId(const QList<Piece>& pieces, const QString& stem) {
    for (qsizetype serial = 1;; ++serial)
        if (QString id = stem + QString::number(serial); std::ranges::find(pieces, id, &Piece::id) == pieces.end())
            return id;
}

} // namespace

Result<Edit> editBetween(const Position& before, const Position& after) {
    return checkedEdit<Comparison>(before, after, readPosition);
}

Unit newUnit(const Position& position, int player, int type, Hex hex) {
    return {.id = freeId(position.units, fill("%1.t%2.gm", player + 1, position.turn)),
            .name = nextName(position, player, type),
            .player = player,
            .type = type,
            .hex = hex,
            .hp = position.fullHp(type)};
}

void layMine(Position& position, int player, Hex hex) {
    position.mines << Mine{freeId(position.mines, fill("m%1.t%2.gm", player + 1, position.turn)), player, hex};
}

void awardObjective(Position& position, int objective, int player) {
    position.objectives[objective].awardedTo << player;
    position.players[player].medals += position.objectives[objective].medals;
}

void fitToMap(Position& position) {
    const HexMap& map = position.map;
    for (Player& player : position.players)
        player.territory.removeIf([&](Hex hex) { return !map.contains(hex); });
    position.mines.removeIf([&](const Mine& mine) { return !map.contains(mine.hex); });
    position.shifts.removeIf([&](const Shift& shift) { return !map.contains(shift.from) || !map.contains(shift.to); });
    for (Unit& unit : position.units)
        if (!map.contains(unit.retreatTo))
            unit.retreatTo = {};
}

Result<Position> withCatalogue(const Position& position, const QJsonObject& catalogue) {
    Position weakened = position;
    for (Unit& unit : weakened.units)
        unit.hp = 1;
    QJsonObject json = toJson(weakened);
    json["catalogue"] = catalogue;
    Result<Position> changed = readPosition(json);
    if (!changed)
        return inPlainWords(changed.problems(), json);
    refitHp(position, *changed);
    return changed;
}

void refitHp(const Position& before, Position& after) {
    for (qsizetype index = 0; index < before.units.size(); ++index) {
        const Unit& old = before.units[index];
        const int full = after.fullHp(after.units[index].type);
        after.units[index].hp = old.hp == before.fullHp(old.type) ? full : std::min(old.hp, full);
    }
}

} // namespace flagplot::cq
