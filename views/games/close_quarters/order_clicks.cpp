#include "views/games/close_quarters/order_clicks.h"

#include "model/core/text.h"
#include "model/games/close_quarters/presentation/chances.h"
#include "model/games/close_quarters/presentation/overlays.h"
#include "model/games/close_quarters/rules/movement.h"
#include "model/games/close_quarters/rules/shooting.h"

namespace flagplot::cq {

Overlay OrderClicks::choices() const {
    Overlay overlay;
    if (mode == ClickMode::Build || mode == ClickMode::Deploy) {
        for (const Hex hex : board.players[player].territory)
            if (judgeSite(board, player, hex).stands())
                overlay.highlights << Highlight{hex, Highlight::Tone::Good};
        return overlay;
    }
    if (unit == none)
        return overlay;
    const Unit& selected = board.units[unit];
    const Board index(board);
    if (mode == ClickMode::Retreat)
        overlay.highlights = overlayFor(OverlayId::Retreat, board, selected).highlights;
    if (mode == ClickMode::ShootOrJump || mode == ClickMode::Jump)
        overlay = overlayFor(OverlayId::Jumps, board, selected);
    if (mode == ClickMode::ShootOrJump || mode == ClickMode::Shoot)
        for (const Shot& shot : shotsByPromise(index, selected))
            overlay.highlights << highlightOf(board, selected, shot);
    if (mode == ClickMode::Ruthless)
        for (const Order& order : legalRuthless(index, selected))
            if (!victim.isSet() || victim == order.from)
                overlay.highlights << (victim.isSet() ? Highlight{order.hex, Highlight::Tone::Danger}
                                                      : Highlight{order.from, Highlight::Tone::Caution});
    return overlay;
}

std::optional<Order> OrderClicks::orderAt(Hex hex, int target) const {
    if (mode == ClickMode::Build)
        return Order{.kind = OrderKind::Build, .hex = hex, .item = buildType};
    if (unit == none)
        return {};
    const Unit& selected = board.units[unit];
    const Board index(board);
    Order order{.kind = OrderKind::Shoot, .unit = selected.name, .hex = hex};
    const bool atEnemy = target != none && board.units[target].player != player;
    if (mode == ClickMode::Ruthless || (atEnemy && mode != ClickMode::Jump && mode <= ClickMode::Shoot)) {
        // The target is named only where the hex alone would not say which it is.
        if (atEnemy && (mode == ClickMode::Ruthless || index.unitsAt(hex).size() > 1))
            order = aimedAt(index, selected, target);
        if (mode == ClickMode::Ruthless) {
            order.kind = OrderKind::Ruthless;
            order.from = victim;
            order.friendName = board.units.value(index.unitOf(player, victim)).name;
        }
        const bool onlyReachable = mode == ClickMode::ShootOrJump &&
                                   !judgeShot(index, selected, order).verdict.stands() &&
                                   judgeJump(board, selected, hex).stands();
        if (!onlyReachable)
            return order;
    }
    static const std::map<ClickMode, OrderKind> kinds{{ClickMode::Shoot, OrderKind::Shoot},
                                                      {ClickMode::Retreat, OrderKind::Retreat},
                                                      {ClickMode::Deploy, OrderKind::Deploy}};
    const bool atMine = mode == ClickMode::ShootOrJump && judgeShot(index, selected, order).mine != none;
    return Order{.kind = atMine                 ? OrderKind::Shoot
                         : kinds.contains(mode) ? kinds.at(mode)
                                                : OrderKind::Jump,
                 .unit = selected.name,
                 .hex = hex,
                 .atMine = atMine};
}

QString OrderClicks::hint() const {
    if (mode == ClickMode::Build)
        return Text::tr("Choose a class, then click a hex of the territory.");
    if (unit == none)
        return fill(Text::tr("Click a unit of %1."), board.players[player].name);
    const QStringList hints{Text::tr("%1: click a red hex to shoot, or a green one to jump."),
                            Text::tr("%1: click its target."),
                            Text::tr("%1: click its destination."),
                            Text::tr("%1: click the hex that it should retreat to, if it has to."),
                            victim.isSet() ? Text::tr("%1: now click the enemy squadron.")
                                           : Text::tr("%1: click the friendly squadron that pays."),
                            QString(),
                            Text::tr("%1: click the hex to deploy it on.")};
    return fill(hints[static_cast<int>(mode)], board.units[unit].name);
}

QString OrderClicks::odds() const {
    if (unit == none || (mode != ClickMode::ShootOrJump && mode != ClickMode::Shoot))
        return {};
    const Unit& selected = board.units[unit];
    const QList<Shot> shots = shotsByPromise(Board(board), selected);
    if (shots.isEmpty())
        return Text::tr("It has no shot.");
    const auto rank = [&](const Shot& shot) {
        return std::pair{shot.order.hex == pointedAt, shot.order.hex == aimedHex};
    };
    return oddsLine(board, selected, *std::ranges::max_element(shots, {}, rank), player);
}

} // namespace flagplot::cq
