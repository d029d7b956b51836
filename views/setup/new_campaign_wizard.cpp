#include "views/setup/new_campaign_wizard.h"

#include "model/core/text.h"
#include "views/publish/file_names.h"
#include "views/widgets/widgets.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardPaths>

namespace flagplot {
namespace {

QString suggestedPath(const QString& title) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QDir::toNativeSeparators(
        QDir(QDir(documents).exists() ? documents : QDir::homePath()).filePath(safeFileName(title) + ".flagplot"));
}

} // namespace

NewCampaignWizard::NewCampaignWizard(QList<const GameUi*> games, QWidget* parent)
    : QWizard(parent), games_(std::move(games)), title_(lineEdit("title", tr("New campaign"))),
      file_(lineEdit("file", suggestedPath(title_->text()))),
      hours_(spinBox("hours", 1, 24 * 60, CampaignDetails().hoursPerTurn)) {
    styleWizard(this, tr("New Campaign"));
    QComboBox* game = comboBox("game", {});
    for (const GameUi* ui : std::as_const(games_))
        game->addItem(ui->game().title);
    connect(title_, &QLineEdit::textChanged, this, [this](const QString& title) {
        if (!file_->isModified())
            file_->setText(suggestedPath(title));
    });
    QPushButton* browse = flagplot::button(tr("B&rowse…"), "browse", this, [this] {
        const QString chosen = QFileDialog::getSaveFileName(this, {}, path(), tr("Campaigns (*.flagplot)"), nullptr,
                                                            QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty()) {
            file_->setText(chosen);
            file_->setModified(true);
        }
    });
    hours_->setSuffix(tr(" hours after a turn is published"));

    auto* form = new QFormLayout;
    form->addRow(tr("&Title:"), title_);
    form->addRow(tr("&Game:"), game);
    form->addRow(tr("File:"), row({{named(file_, tr("File")), 1}, browse}));
    form->addRow(QString(),
                 plainLabel(tr("The whole campaign lives in this one file. Every change is saved as you make it.")));
    form->addRow(tr("&Orders are due:"), hours_);
    auto* page = new QWizardPage;
    page->setTitle(tr("Name the campaign"));
    page->setLayout(column({sideBar(form, 680), nullptr}));
    addPage(page);
    connect(game, &QComboBox::currentIndexChanged, this, &NewCampaignWizard::chooseGame);
    chooseGame(0);
    title_->selectAll();
    sizeForMap(this);
}

NewCampaignWizard::~NewCampaignWizard() {
    removeGamePages();
}

/// They refer to the draft, so they go before it does.
void NewCampaignWizard::removeGamePages() {
    for (const int id : pageIds().mid(1)) {
        const std::unique_ptr<QWizardPage> old(page(id));
        removePage(id);
    }
}

void NewCampaignWizard::chooseGame(int index) {
    removeGamePages();
    draft_ = games_[index]->newDraft();
    for (QWizardPage* page : draft_->makePages())
        addPage(page);
    // Adding pages does not make the wizard choose between Next and Finish again.
    if (currentPage() != nullptr)
        currentPage()->setFinalPage(false);
}

QString NewCampaignWizard::path() const {
    const QString typed = QDir::fromNativeSeparators(file_->text().trimmed());
    return typed.endsWith(".flagplot") ? typed : typed + ".flagplot";
}

Status NewCampaignWizard::checkFile() const {
    if (title_->text().trimmed().isEmpty())
        return error(tr("Give the campaign a title."));
    if (QFileInfo::exists(path()))
        return error(fill(tr("%1 already exists, and is never overwritten. Choose another name."), path()));
    if (!QFileInfo(path()).dir().exists())
        return error(fill(tr("The folder %1 does not exist."), QFileInfo(path()).path()));
    return flagplot::done;
}

Status NewCampaignWizard::createCampaign() {
    const Result<LoadedPosition> position = loadPosition(draft_->position());
    if (!position)
        return position.problems();
    draft_->details.title = title_->text().simplified();
    draft_->details.hoursPerTurn = hours_->value();
    if (const auto campaign = Campaign::create(path(), *position, draft_->details); !campaign)
        return campaign.problems();
    Q_EMIT created(path());
    return flagplot::done;
}

void NewCampaignWizard::reject() {
    if (currentId() == startId() || confirm(this, tr("The campaign has not been made yet."), tr("Discard It")))
        QWizard::reject();
}

bool NewCampaignWizard::validateCurrentPage() {
    if (!QWizard::validateCurrentPage())
        return false;
    if (currentId() != startId() && nextId() >= 0)
        return true;
    const Status status = currentId() == startId() ? checkFile() : createCampaign();
    if (!status)
        showProblems(this, status.problems());
    return static_cast<bool>(status);
}

} // namespace flagplot
