#include "views/panels/publish_dialog.h"

#include "model/core/text.h"
#include "views/panels/image_preview.h"
#include "views/panels/widgets.h"
#include "views/publish/chart.h"
#include "views/publish/fleet_sheet.h"
#include "views/publish/letters.h"
#include "views/publish/posts.h"
#include "views/publish/turn_pack.h"
#include "views/render/map_files.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QScrollArea>
#include <QSettings>
#include <QTabWidget>

namespace flagplot {
namespace {

QWidget* pageOf(QLayout* layout) {
    auto* page = new QWidget;
    page->setLayout(layout);
    return page;
}

QPlainTextEdit* readOnlyText(const QString& name, const QString& text) {
    auto* view = named(new QPlainTextEdit(text), name);
    view->setReadOnly(true);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

} // namespace

PublishDialog::PublishDialog(Campaign& campaign, int turn, QWidget* parent)
    : QDialog(parent), campaign_(campaign), turn_{.turn = turn},
      foreword_(named(new QPlainTextEdit(campaign.desk().foreword(turn)), tr("Foreword"))),
      format_(named(comboBox("format", {tr("Plain text"), tr("Markdown"), tr("BBCode"), tr("Discord")},
                             QSettings().value("postFormat").toInt() % 4),
                    tr("Format"))),
      posts_(new QScrollArea),
      pictures_(named(comboBox("pictures", {tr("The position"), tr("Medals and points")}), tr("Picture"))),
      preview_(new ImagePreview), message_(readOnlyText(tr("Private message"), {})),
      folder_(named(lineEdit("folder"), tr("Folder"))), status_(plainLabel({}, "status")) {
    setWindowTitle(turn < campaign.firstTurn() ? tr("Publish the Opening Position")
                                               : fill(tr("Publish Turn %1"), turn));
    const Result<PublicTurn> published = publicTurn(campaign, turn, openedAt_);
    if (!published) {
        status_->setText(toText(published.problems()));
    } else {
        turn_ = *published;
        status_->setText(turn_.deadline.isEmpty() ? QString()
                                                  : fill(tr("The next orders are due by %1."), turn_.deadline));
    }
    player_ = seatBox("seat", turn_.picture.seats);
    foreword_->setObjectName("foreword");
    foreword_->setPlaceholderText(tr("Your foreword, which opens the report (optional)"));
    foreword_->setTabChangesFocus(true);
    foreword_->setFixedHeight(fontMetrics().height() * 4);
    connect(foreword_, &QPlainTextEdit::textChanged, this, &PublishDialog::showPosts);

    auto* tabs = new QTabWidget;
    tabs->addTab(postsTab(), tr("&Report"));
    tabs->addTab(picturesTab(), tr("&Maps and Chart"));
    tabs->addTab(playersTab(), tr("For Each &Player"));
    tabs->setEnabled(static_cast<bool>(published));
    setLayout(column({{tabs, 1}, packRow(), status_}));
    if (published) {
        connect(tabs, &QTabWidget::currentChanged, this, [this](int tab) { tab == 1 ? showPicture() : showPlayer(); });
        showPosts();
    }
    sizeForMap(this);
}

QWidget* PublishDialog::postsTab() {
    posts_->setWidgetResizable(true);
    posts_->setFrameShape(QFrame::NoFrame);
    connect(format_, &QComboBox::currentIndexChanged, this, [this](int format) {
        QSettings().setValue("postFormat", format);
        showPosts();
    });
    return pageOf(column({foreword_, row({format_, nullptr}), {posts_, 1}}));
}

QWidget* PublishDialog::picturesTab() {
    if (turn_.happened)
        pictures_->addItem(tr("What happened"));
    pictures_->setMinimumContentsLength(18);
    connect(pictures_, &QComboBox::currentIndexChanged, this, &PublishDialog::showPicture);
    QPushButton* copy = button(tr("&Copy the Picture"), "copyPicture", this, [this] {
        QApplication::clipboard()->setImage(picture());
        status_->setText(released(tr("The picture is copied.")));
    });
    return pageOf(column(
        {row({pictures_,
              copy,
              {plainLabel(tr("For a cropped or light map, or an overlay, use Save or Copy the Map in the File menu.")),
               1}}),
         {preview_, 1}}));
}

QWidget* PublishDialog::playersTab() {
    player_->setMinimumContentsLength(18);
    message_->setObjectName("message");
    connect(player_, &QComboBox::currentIndexChanged, this, &PublishDialog::showPlayer);
    return pageOf(
        column({row({player_,
                     copyButton(tr("&Copy the Private Message"), "copyMessage",
                                [this] { return released(privateMessage(turn_, own_)); }),
                     copyButton(tr("Copy the &Order Form"), "copyForm",
                                [this] { return released(orderFormText(own_.briefing)); }),
                     button(tr("Print the Fleet &Sheet…"), "print", this,
                            [this] { previewFleetSheets(campaign_, turn_.turn + 1, this, player_->currentIndex()); }),
                     nullptr}),
                {message_, 1},
                plainLabel(tr("Their page, fleet sheets and order forms are in the turn pack, and together in one zip "
                              "in their folder."))}));
}

QLayout* PublishDialog::packRow() {
    const QFileInfo file(campaign_.path());
    folder_->setText(QDir::toNativeSeparators(
        file.absoluteDir().filePath(fill(tr("%1 turn %2"), file.completeBaseName(), turn_.turn))));
    QPushButton* browse = button(tr("&Browse…"), "browse", this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder for the Turn Pack"),
                                                                     QFileInfo(folder_->text()).path());
            !chosen.isEmpty())
            folder_->setText(QDir::toNativeSeparators(chosen));
    });
    QPushButton* write = button(tr("&Write the Turn Pack"), "write", this, [this] { writePack(); });
    write->setDefault(true);
    QPushButton* open = button(tr("Open the &Folder"), "openFolder", this,
                               [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder_->text())); });
    open->setEnabled(QFileInfo::exists(folder_->text()));
    return row({{folder_, 1}, browse, write, open, button(tr("Close"), "close", this, [this] { accept(); })});
}

void PublishDialog::showPosts() {
    Report& report = turn_.report;
    report.foreword = foreword_->toPlainText();
    const QStringList texts =
        format_->currentIndex() == 3
            ? discordMessages(report)
            : QStringList{std::array<QString (*)(const Report&), 3>{plainText, markdown, bbCode}.at(
                  format_->currentIndex())(report)};
    QBoxLayout* list = column({});
    list->setContentsMargins({});
    for (int index = 0; index < texts.size(); ++index) {
        const QString label = texts.size() == 1 ? tr("&Copy") : fill(tr("Copy %1 of %2"), index + 1, texts.size());
        QPlainTextEdit* view = readOnlyText(tr("Post"), texts[index]);
        view->setMinimumHeight(fontMetrics().height() * 7);
        list->addLayout(row({{view, 1},
                             column({copyButton(label, fill("copy%1", index + 1),
                                                [this, text = texts[index]] { return released(text); }),
                                     nullptr})}));
    }
    posts_->setWidget(pageOf(list));
}

QImage PublishDialog::picture() const {
    if (pictures_->currentIndex() == 1)
        return scoreChart(turn_, Theme::night());
    const bool happened = pictures_->currentIndex() == 2;
    const Poster poster(happened ? turn_.happened->picture : turn_.picture,
                        happened ? turn_.happened->overlay : Overlay(), Theme::night());
    const Result<QImage> image = mapImage(poster, defaultHexWidth(poster));
    return image ? *image : QImage();
}

void PublishDialog::showPicture() {
    preview_->setImage(picture());
}

void PublishDialog::showPlayer() {
    const Result<PlayerTurn> own = playerTurn(campaign_, turn_.turn, player_->currentIndex(), openedAt_);
    own_ = own ? *own : PlayerTurn();
    message_->setPlainText(own ? privateMessage(turn_, own_) : toText(own.problems()));
}

bool PublishDialog::saveForeword() {
    Desk desk = campaign_.desk();
    if (foreword_->toPlainText() != desk.foreword(turn_.turn))
        desk.forewords[turn_.turn] = foreword_->toPlainText();
    const Status status = campaign_.setDesk(desk);
    if (!status)
        showProblems(this, status.problems());
    return static_cast<bool>(status);
}

QString PublishDialog::released(const QString& text) {
    if (const Status status = saveForeword() ? campaign_.publish(turn_.turn, openedAt_) : flagplot::done; !status)
        showProblems(this, status.problems());
    return text;
}

void PublishDialog::writePack() {
    if (!saveForeword())
        return;
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const Status status = publishTurn(campaign_, turn_.turn, folder_->text(), localPaper(), openedAt_);
    QApplication::restoreOverrideCursor();
    status_->setText(
        status ? tr("Written. Post what is in “public”, and send each player their own folder from “players”.")
               : QString());
    findChild<QPushButton*>("openFolder")->setEnabled(QFileInfo::exists(folder_->text()));
    if (!status.problems().isEmpty())
        showProblems(this, status.problems());
}

void PublishDialog::done(int result) {
    if (saveForeword() || confirm(this, tr("The foreword could not be saved."), tr("Close Anyway")))
        QDialog::done(result);
}

void previewFleetSheets(const Campaign& campaign, int turn, QWidget* parent, int seat) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Result<PublicTurn> published = publicTurn(campaign, turn - 1, now);
    Problems problems = published.problems();
    QList<PlayerTurn> players;
    for (int index = 0; published && index < published->picture.seats.size(); ++index) {
        if (seat == everyone ? published->picture.seats[index].out : index != seat)
            continue;
        const Result<PlayerTurn> own = playerTurn(campaign, turn - 1, index, now);
        problems += own.problems();
        if (own)
            players << *own;
    }
    if (!problems.isEmpty()) {
        showProblems(parent, problems);
        return;
    }
    auto* preview = new QPrintPreviewDialog(parent);
    preview->printer()->setPageLayout(
        {QPageSize(localPaper()), QPageLayout::Portrait, sheetMargins, QPageLayout::Millimeter});
    QObject::connect(preview, &QPrintPreviewDialog::paintRequested, preview, [=, turn = *published](QPrinter* printer) {
        if (!printFleetSheets(*printer, turn, players))
            showProblems(parent, {error(Text::tr("The fleet sheets could not be printed."))});
    });
    sizeForMap(preview);
    present(preview);
}

} // namespace flagplot
