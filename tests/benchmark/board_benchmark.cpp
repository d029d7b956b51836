// Times a 1920 by 1080 frame of a 500 by 500 map while panning. `--baseline` draws it with one item for each hex.
#include "model/core/seeded_random.h"
#include "model/games/close_quarters/maps.h"
#include "model/games/close_quarters/showing/depiction.h"
#include "model/games/close_quarters/showing/overlays.h"
#include "views/board/board_view.h"
#include "views/panels/appearance.h"
#include "views/render/geometry.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QGraphicsPolygonItem>
#include <QScrollBar>
#include <QTextStream>

namespace {

using namespace flagplot;

cq::Position largePosition() {
    cq::Position position = cq::blankMap(6, 500, 500);
    SeededRandom random(1);
    for (int piece = 0; piece < 20'000; ++piece)
        position.map.set({random.below(500), random.below(500)}, piece % 2 == 0 ? Terrain::Debris : Terrain::Asteroid);
    for (int unit = 0; unit < 2000; ++unit)
        position.units << cq::Unit{.id = QString::number(unit),
                                   .name = "Unit " + QString::number(unit),
                                   .player = unit % 6,
                                   .type = unit % 16,
                                   .hex = {random.below(500), random.below(500)},
                                   .hp = 3};
    return position;
}

double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void measure(QGraphicsView& view, const QRectF& board) {
    view.resize(1920, 1080);
    view.show();
    QApplication::processEvents();
    view.setSceneRect(board.adjusted(-board.width(), -board.height(), board.width(), board.height()));
    for (const auto& [name, zoom] :
         {std::pair{"whole map", 1080 / board.height()}, std::pair{"middle", 0.2}, std::pair{"1:1", 0.56}}) {
        view.setTransform(QTransform::fromScale(zoom, zoom));
        view.centerOn(board.center());
        view.resetCachedContent();
        const double first = milliseconds([&] { view.viewport()->repaint(); });
        std::vector<double> frames(15);
        std::ranges::generate(frames, [&] {
            return milliseconds([&] {
                view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->value() + 16);
                view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() + 9);
                view.viewport()->repaint();
            });
        });
        std::ranges::sort(frames);
        QTextStream(stdout) << QString::asprintf("%-10s first frame %7.1f ms, median while panning %7.1f ms\n", name,
                                                 first, frames[frames.size() / 2]);
    }
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setDarkAppearance(true);
    const cq::Position position = largePosition();
    const QRectF bounds = geometry::boundsOf(geometry::wholeOf(position.map));
    if (QApplication::arguments().contains("--baseline")) {
        QGraphicsScene scene;
        for (const Hex hex : position.map.within({0, 0}, 1000))
            scene.addPolygon(geometry::corners(hex), QPen(Qt::gray),
                             position.map.at(hex) == Terrain::Open ? Qt::black : Qt::darkGray);
        QGraphicsView view(&scene);
        measure(view, bounds);
        return 0;
    }
    BoardView view;
    view.setPicture(cq::pictureOf(position));
    QTextStream(stdout) << QString::asprintf(
        "sight overlay worked out in %.1f ms\n",
        milliseconds([&] { view.setOverlay(cq::overlayFor(cq::OverlayKind::Sight, position, {.hex = {250, 250}})); }));
    view.setOverlay(cq::overlayFor(cq::OverlayKind::EnemyFire, position, position.units.first()));
    measure(view, bounds);
    return 0;
}
