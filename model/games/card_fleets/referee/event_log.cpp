#include "model/games/card_fleets/referee/event_log.h"

namespace flagplot::cf {

Entry& Entry::ship(const Ship& ship) {
    return with("unit", ship.name).player(ship.player).at("hex", ship.hex);
}

Entry& Entry::other(const Ship& ship) {
    return with("other", ship.name).with("other_player", position_.players[ship.player].name).at("to", ship.hex);
}

Entry& Entry::player(int seat) {
    return with("player", position_.players[seat].name).with("seat", seat);
}

Event eventOf(const DuelRoll& roll, const std::array<DuelSide, 2>& sides) {
    const bool isStrike = roll.kind == DuelRoll::Kind::Strike;
    const DuelSide& own = sides.at(roll.side);
    const DuelSide& other = sides.at(1 - roll.side);
    const int affected = isStrike ? 1 - roll.side : roll.side;
    const int health = sides.at(affected).figures.health;
    const bool usesSpecial = !isStrike || roll.faces.size() > 2 || roll.change < 0 ||
                             (roll.change > 0 && own.figures.has(Special::DoubleDamage));
    Event event{.code = isStrike ? "strike" : "regeneration",
                .ruling = usesSpecial ? "D4" : "D2",
                .arguments = {{"unit", own.name},
                              {"hex", toText(own.hex)},
                              {"to", toText(other.hex)},
                              {"change", roll.change},
                              {"hp", health - roll.damage.at(affected)},
                              {"health", health}},
                .label = roll.label,
                .faces = roll.faces};
    if (isStrike) {
        event.arguments["other"] = other.name;
        event.arguments["attack"] = own.figures.attack;
        event.arguments["defence"] = other.figures.defence;
        event.arguments["attack_total"] = roll.attack;
        event.arguments["defence_total"] = roll.defence;
    }
    return event;
}

} // namespace flagplot::cf
