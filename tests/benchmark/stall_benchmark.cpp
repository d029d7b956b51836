// The longest time for which the window answers nothing, on the large map with an order for every unit.
#include "app/gui/main_window.h"
#include "model/games/close_quarters/game.h"
#include "model/tables/campaign_view_model.h"
#include "tests/benchmark/benchmark.h"
#include "tests/benchmark/large_map.h"
#include "tests/support/fixtures.h"
#include "views/tasks/task.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTextStream>
#include <QTimer>
#include <QWizard>

namespace flagplot::benchmark {
namespace {

QStringList sheetsFor(const cq::Position& position) {
    QStringList sheets(position.players.size());
    for (const cq::Unit& unit : position.units)
        for (const Hex hex : neighbours(unit.hex))
            if (position.map.at(hex) == Terrain::Open) {
                sheets[unit.player] += fill("%1: Jump to %2.\n", unit.name, hex);
                break;
            }
    return sheets;
}

class Session {
public:
    explicit Session(bool verbose) : verbose_(verbose) {
        window.resize(1920, 1080);
        window.show();
        heart_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&heart_, &QTimer::timeout, [this] { longest_ = std::max(longest_, sinceBeat_.restart()); });
        heart_.start(2);
        sinceBeat_.start();
        step("start", [] {});
    }

    MainWindow window;

    /// Does one thing from within the event loop, and gives the longest stall until all its work has ended.
    qint64 step(const char* name, const std::function<void()>& act, int lingerMs = 500) {
        QEventLoop loop;
        bool acted = false;
        QElapsedTimer idle;
        QTimer::singleShot(0, &loop, [&] {
            act();
            acted = true;
        });
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            if (!acted || window.findChild<Task*>() != nullptr)
                idle.start();
            else if (idle.elapsed() > lingerMs)
                loop.quit();
        });
        watch.start(50);
        idle.start();
        longest_ = 0;
        sinceBeat_.start();
        loop.exec();
        if (verbose_)
            QTextStream(stderr) << name << ": " << longest_ << " ms\n";
        return longest_;
    }

    qint64 trigger(const char* id) {
        return step(id, [&] { window.findChildren<QAction*>(id).value(0, menuAction(id))->trigger(); });
    }

    template <class Widget>
    static Widget& inFront(const char* id) {
        return *QApplication::activeModalWidget()->findChild<Widget*>(id);
    }

    qint64 click(const char* id, int lingerMs = 500) {
        return step(id, [&] { inFront<QAbstractButton>(id).click(); }, lingerMs);
    }

    /// Clicks a button that asks for a file, and names one.
    qint64 saveAs(const char* id, const QString& path) {
        return step(id, [&] {
            QTimer::singleShot(200, &window, [path] {
                auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog*>(dialog)->accept();
            });
            inFront<QAbstractButton>(id).click();
        });
    }

    qint64 press(QWizard::WizardButton which) {
        return step("wizard",
                    [&] { qobject_cast<QWizard*>(QApplication::activeModalWidget())->button(which)->click(); });
    }

private:
    static QAction* menuAction(const char* id) {
        for (const QWidget* widget : QApplication::allWidgets())
            for (QAction* action : widget->actions())
                if (action->objectName() == id)
                    return action;
        test::fail(id);
    }

    bool verbose_;
    QTimer heart_;
    QElapsedTimer sinceBeat_;
    qint64 longest_ = 0;
};

QList<Figure> measureStall(const QStringList& words) {
    const QTemporaryDir folder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    const QString path = folder.filePath("large.flagplot");
    const cq::Position position = largePosition();
    test::must(Campaign::create(path, {&cq::game(), cq::stateOf(position)}, {.title = "Large"}, sheetsFor(position)));

    Session gm(words.contains("steps"));
    QList<Figure> figures;
    const auto add = [&](const QString& work, std::initializer_list<qint64> stalls) {
        figures << Figure{"Longest stall while " + work, fill("%1 ms", std::max(stalls)), "six frames", "under 100 ms",
                          std::max(stalls) < 100};
    };
    add("opening", {gm.step("open", [&] { gm.window.openCampaign(path); })});
    add("resolving", {gm.trigger("resolve"), gm.press(QWizard::NextButton), gm.press(QWizard::FinishButton)});
    if (gm.window.viewModel()->turn() != position.turn + 1)
        test::fail("the turn was not resolved");
    add("simulating", {gm.trigger("lab"), gm.click("run", 3000), gm.click("close")});
    if (words.contains("no-export"))
        return figures;
    add("exporting",
        {gm.trigger("exportMap"), gm.saveAs("save", folder.filePath("map.png")), gm.click("close"),
         gm.trigger("publish"),
         gm.step("folder", [&] { Session::inFront<QLineEdit>("folder").setText(folder.filePath("pack")); }),
         gm.click("write")});
    if (!QFile::exists(folder.filePath("map.png")) || !QFile::exists(folder.filePath("pack/public/record.json")))
        test::fail("the map or the pack was not written");
    return figures;
}

const Benchmark stallBenchmark("stall", {measureStall});

} // namespace
} // namespace flagplot::benchmark
