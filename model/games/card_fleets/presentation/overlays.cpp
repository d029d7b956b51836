#include "model/games/card_fleets/presentation/overlays.h"

#include "model/core/text.h"
#include "model/games/card_fleets/rules/board.h"

namespace flagplot::cf {

namespace {

using Tone = Highlight::Tone;

} // namespace

Overlay reachOverlay(const Position& position, const Ship& ship) {
    const Board board(position);
    Overlay overlay{.caption = fill(Text::tr("Where %1 can move from %2, and its chance against each enemy in reach"),
                                    ship.name, ship.hex)};
    for (const Hex hex : board.reach(ship)) {
        if (const int enemy = board.shipAt(hex); enemy == none)
            overlay.highlights << Highlight{hex, Tone::Good};
        else
            overlay.highlights << Highlight{
                hex, Tone::Danger,
                percentText(rememberedOdds(position.duellistOf(ship), position.duellistOf(position.ships[enemy]))
                                .attackerWins)};
    }
    return overlay;
}

Overlay threatOverlay(const Position& position, const Ship& ship) {
    Board board(position);
    // Wherever it goes, it no longer stands in anyone's way here.
    if (const int index = position.shipWithId(ship.id); index != none)
        board.put(position.ships[index].hex, none);
    std::map<Hex, double> worst;
    for (const Ship& enemy : position.ships) {
        if (enemy.player == ship.player)
            continue;
        const double chance = rememberedOdds(position.duellistOf(enemy), position.duellistOf(ship)).attackerWins;
        for (const Hex hex : board.reach(enemy))
            if (board.shipAt(hex) == none)
                worst[hex] = std::max(worst[hex], chance);
    }
    Overlay overlay{.caption =
                        fill(Text::tr("Where enemies on the board could attack %1, and the chance of the best of them"),
                             ship.name)};
    for (const auto& [hex, chance] : worst)
        overlay.highlights << Highlight{hex, chance > 0.5 ? Tone::Danger : Tone::Caution, percentText(chance)};
    return overlay;
}

Overlay rulerOverlay(const Position& position, Hex from, Hex to) {
    Overlay overlay{.caption = fill(Text::tr("%1 to %2: distance %3."), from, to, distance(from, to)),
                    .arrows = {{Arrow::Kind::Sight, from, to}}};
    const auto attacker = std::ranges::find(position.ships, from, &Ship::hex);
    const auto defender = std::ranges::find(position.ships, to, &Ship::hex);
    if (attacker != position.ships.end() && defender != position.ships.end() && attacker->player != defender->player)
        overlay.caption =
            fill(Text::tr("%1 against %2, at distance %3: %4."), attacker->name, defender->name, distance(from, to),
                 oddsText(rememberedOdds(position.duellistOf(*attacker), position.duellistOf(*defender))));
    return overlay;
}

QList<OverlayKind> overlayKinds() {
    return {{"moves", Text::tr("Moves and odds")}, {"enemy-attacks", Text::tr("Enemy attacks")}};
}

Result<Overlay> chosenOverlay(const Position& position, int kind, const Selection& selection, const Selection& last) {
    Position shown = position;
    int ship = shown.shipWithId(selection.id);
    if (ship == none)
        ship = shown.shipWithId(last.id);
    if (ship == none)
        return error(Text::tr("Select a ship. Then click any free hex to see the same as if it stood there."));
    if (shown.isPassable(selection.hex) && std::ranges::count(shown.ships, selection.hex, &Ship::hex) == 0)
        shown.ships[ship].hex = selection.hex;
    return kind == 0 ? reachOverlay(shown, shown.ships[ship]) : threatOverlay(shown, shown.ships[ship]);
}

} // namespace flagplot::cf
