#include "app/gui/main_window.h"

#include "app/gui/dashboard.h"
#include "model/core/text.h"
#include "views/games/close_quarters/close_quarters_ui.h"
#include "views/panels/appearance.h"
#include "views/panels/new_campaign_wizard.h"
#include "views/panels/welcome_page.h"
#include "views/panels/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QStatusBar>

namespace flagplot {
namespace {

/// The one list of games' widgets.
QList<const GameUi*> gameUis() {
    return {&cq::gameUi()};
}

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void remember(const QString& path) {
    constexpr qsizetype most = 8;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, most));
}

} // namespace

MainWindow::MainWindow() {
    setDarkAppearance(QSettings().value("dark", true).toBool());
    setWindowIcon(appIcon());
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize()));
    showWelcome();
}

MainWindow::~MainWindow() = default;

Viewpoint* MainWindow::viewpoint() const {
    return dashboard_ ? &dashboard_->viewpoint() : nullptr;
}

void MainWindow::buildMenus() {
    // The old ones may be what called this, so they go later.
    for (QMenu* menu : menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        menu->deleteLater();
    menuBar()->clear();
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Campaign…"), QKeySequence::New, this, &MainWindow::newCampaign);
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseCampaign);
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    for (const QString& path : recentFiles())
        recent->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { openCampaign(path); });
    recent->setEnabled(!recent->isEmpty());
    file->addAction(tr("Open a &Sample Campaign"), this, &MainWindow::openSample);
    file->addSeparator();

    auto* view = new QMenu(tr("&View"), menuBar());
    if (dashboard_) {
        dashboard_->addMenus(*menuBar(), *file, *view);
        file->addAction(tr("&Close"), QKeySequence::Close, this, &MainWindow::showWelcome);
    }
    file->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
    menuBar()->addMenu(view);
    QAction* dark = view->addAction(tr("&Dark Appearance"), this, [](bool on) {
        QSettings().setValue("dark", on);
        setDarkAppearance(on);
    });
    dark->setCheckable(true);
    dark->setChecked(QSettings().value("dark", true).toBool());
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Flagplot"), this, [this] {
        QMessageBox::about(
            this, tr("About Flagplot"),
            fill(tr("Flagplot %1\n\nAn unofficial dashboard for game masters of space campaigns by post. "
                    "Free software, under the MIT licence. Set in Inter, under the SIL Open Font License."),
                 QApplication::applicationVersion()));
    });
}

void MainWindow::closeCampaign() {
    if (dashboard_)
        QSettings().setValue("layout", saveState());
    dashboard_.reset();
    statusBar()->clearMessage();
}

void MainWindow::showWelcome() {
    closeCampaign();
    auto* page = new WelcomePage(recentFiles());
    connect(page, &WelcomePage::newRequested, this, &MainWindow::newCampaign);
    connect(page, &WelcomePage::openRequested, this, &MainWindow::chooseCampaign);
    connect(page, &WelcomePage::sampleRequested, this, &MainWindow::openSample);
    connect(page, &WelcomePage::fileChosen, this, &MainWindow::openCampaign);
    setCentralWidget(page);
    setWindowTitle({});
    buildMenus();
}

bool MainWindow::openCampaign(const QString& path) {
    Result<std::unique_ptr<Campaign>> campaign = Campaign::open(path);
    if (!campaign) {
        showProblems(this, campaign.problems());
        return false;
    }
    closeCampaign();
    const QList<const GameUi*> uis = gameUis();
    const GameUi& ui =
        **std::ranges::find_if(uis, [&](const GameUi* it) { return &it->game() == &(*campaign)->game(); });
    dashboard_ = std::make_unique<Dashboard>(std::move(*campaign), ui, *this);
    restoreState(QSettings().value("layout").toByteArray());
    remember(path);
    buildMenus();
    return true;
}

void MainWindow::newCampaign() {
    auto* wizard = new NewCampaignWizard(gameUis(), this);
    connect(wizard, &NewCampaignWizard::created, this, &MainWindow::openCampaign, Qt::QueuedConnection);
    present(wizard);
}

void MainWindow::chooseCampaign() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a Campaign"), QFileInfo(recentFiles().value(0)).path(),
                                     tr("Campaigns (*.flagplot);;All files (*)"));
    if (!path.isEmpty())
        openCampaign(path);
}

void MainWindow::openSample() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(".");
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number)
        path = folder.filePath(fill(tr("Sample %1"), number) + ".flagplot");
    if (const auto sample = Campaign::createSample(path, gameUis().first()->game()); !sample)
        showProblems(this, sample.problems());
    else
        openCampaign(path);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    if (dashboard_)
        QSettings().setValue("layout", saveState());
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || (dashboard_ && event->mimeData()->hasText()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString first = event->mimeData()->urls().value(0).toLocalFile();
    event->acceptProposedAction();
    if (!dashboard_ || first.endsWith(".flagplot"))
        openCampaign(first);
    else
        dashboard_->receive(*event->mimeData());
}

} // namespace flagplot
