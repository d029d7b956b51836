#include "app/gui/main_window.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/fixtures.h"
#include "views/tasks/task.h"

#include <QApplication>
#include <QFileInfo>

namespace flagplot {
namespace {

using benchmark::Figure;
using test::must;

/// The sample's fleets, where nobody sends a sheet: the position stays as large, and every turn adds missed ones.
void playIdly(const QString& path, int turns) {
    const auto campaign =
        must(Campaign::create(path, must(loadPosition(cq::game().sample().position)), {.title = "Long"}));
    for (int turn = 0; turn < turns; ++turn) {
        test::resolveNow(*campaign);
        test::publishLastTurn(*campaign);
    }
}

QString inMilliseconds(double time) {
    return QString::number(time, 'f', 1) + " ms";
}

/// Turn about, so that a change in the machine's load falls on both.
Figure compared(const QString& work, const QStringList& paths, const std::function<void(const QString&)>& open) {
    std::array<QList<double>, 2> times;
    for (int run = 0; run < 2 * 21; ++run)
        times.at(run % 2) << benchmark::millisecondsOf([&] { open(paths[run % 2]); });
    for (QList<double>& list : times)
        std::ranges::sort(list);
    const double shorter = times[0][10];
    const double longer = times[1][10];
    return {work, inMilliseconds(longer), inMilliseconds(shorter) + " for 10 turns", "at most twice as long",
            longer <= 2 * shorter};
}

double resolvingTime(const QString& path) {
    const auto campaign = must(Campaign::open(path));
    return benchmark::medianMilliseconds(5, [&] { test::resolveNow(*campaign); });
}

/// With --backups, it also times a resolution with its backup.
QList<Figure> run(const QStringList& words) {
    const QTemporaryDir folder;
    const QStringList paths{folder.filePath("short.flagplot"), folder.filePath("long.flagplot")};
    playIdly(paths[0], 10);
    playIdly(paths[1], 1000);
    QList<Figure> figures{
        compared("Opening a campaign of 1,000 turns", paths, [](const QString& path) { must(Campaign::open(path)); })};
    MainWindow window;
    window.show();
    figures << compared("The same in the window, until it is painted", paths, [&](const QString& path) {
        window.openCampaign(path);
        while (Task::isBusy(window))
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    });
    if (words.contains("--backups"))
        figures << Figure{
            fill("Resolving turn 1,000, with its backup of %1 MB", QFileInfo(paths[1]).size() / 1'000'000),
            inMilliseconds(resolvingTime(paths[1])), inMilliseconds(resolvingTime(paths[0])) + " for turn 10", "none"};
    return figures;
}

const benchmark::Benchmark openingBenchmark("opening", {run});

} // namespace
} // namespace flagplot
