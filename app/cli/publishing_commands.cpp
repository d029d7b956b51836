#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "model/campaign/reports.h"
#include "model/core/text.h"
#include "model/games/close_quarters/showing/overlays.h"
#include "model/games/close_quarters/state.h"
#include "views/render/geometry.h"
#include "views/render/map_files.h"

namespace flagplot::cli {
namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();

QPageSize::PageSizeId paper(Call& call) {
    return call.choice("paper", {"a4", "letter"}) == 0 ? QPageSize::A4 : QPageSize::Letter;
}

/// `dice:E12`: that overlay, for the first unit on that hex.
Overlay overlay(Call& call, const StatePtr& state) {
    const cq::Position position = cq::asShown(*cq::positionOf(state));
    const qsizetype kind = cq::overlayIds().indexOf(call.text("overlay").section(':', 0, 0));
    if (kind < 0)
        call.misuse(fill(Text::tr("--overlay takes %1, then a colon and a hex."), anyOf(cq::overlayIds())));
    const Hex hex = call.hex(call.text("overlay").section(':', 1), position.map);
    const auto unit = std::ranges::find(position.units, hex, &cq::Unit::hex);
    if (unit == position.units.end() && static_cast<cq::OverlayKind>(kind) != cq::OverlayKind::Sight)
        call.refuse({error(fill(Text::tr("That overlay needs a unit, and none is on %1."), hex))});
    return cq::overlayFor(static_cast<cq::OverlayKind>(kind), position,
                          unit == position.units.end() ? cq::Unit{.hex = hex} : *unit);
}

} // namespace

void drawMap(Call& call) {
    const MapFileOptions options{call.number("hex-width", 1, anyNumber, 0), call.has("forum"), paper(call)};
    const auto campaign = call.campaign();
    const int turn = call.number("turn", 0, anyNumber, campaign->turn() - (call.has("happened") ? 1 : 0));
    Scene scene = call.take(call.has("happened") ? whatHappened(*campaign, turn) : sceneAt(*campaign, turn));
    if (call.has("overlay"))
        scene.overlay += overlay(call, scene.state);
    QRect region;
    if (call.has("crop")) {
        const auto corner = [&](int index) {
            return call.hex(call.text("crop").section(':', index, index),
                            HexMap(scene.picture.map.rows(), scene.picture.map.columns()));
        };
        region = geometry::regionBetween(corner(0), corner(1));
    }
    call.take(saveMap(Poster(scene.picture, scene.overlay, call.has("light") ? Theme::paper() : Theme::night(), region),
                      call.argument(1), options));
    call.print(fill(Text::tr("Wrote %1."), call.argument(1)));
}

} // namespace flagplot::cli
