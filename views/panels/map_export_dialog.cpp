#include "views/panels/map_export_dialog.h"

#include "model/core/text.h"
#include "views/panels/image_preview.h"
#include "views/panels/widgets.h"
#include "views/render/map_files.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>

namespace flagplot {
namespace {

class MapExportDialog : public QDialog {
public:
    MapExportDialog(const Viewpoint& viewpoint, const Overlay& onScreen, const QRect& inView, QWidget* parent)
        : QDialog(parent), inView_(inView) {
        setWindowTitle(Text::tr("Save or Copy the Map"));
        addContent(Text::tr("The position"), viewpoint.scene());
        if (const Result<Scene> happened = whatHappened(viewpoint.campaign(), viewpoint.turn() - 1))
            addContent(Text::tr("What happened"), *happened);
        addContent(Text::tr("With the overlay on screen"),
                   {viewpoint.scene().state, viewpoint.scene().picture, onScreen});
        hexWidth_->setSuffix(Text::tr(" pixels"));
        hexWidth_->setValue(defaultHexWidth(*poster()));
        auto* form = new QFormLayout;
        form->addRow(Text::tr("S&how:"), content_);
        form->addRow(Text::tr("&Extent:"), extent_);
        form->addRow(Text::tr("&Theme:"), theme_);
        form->addRow(Text::tr("&PNG size:"), size_);
        form->addRow(Text::tr("Hex &width:"), hexWidth_);
        setLayout(row({sideBar(column({form, status_, nullptr,
                                       button(Text::tr("&Copy to the Clipboard"), "copy", this, [this] { copy(); }),
                                       button(Text::tr("&Save as PNG, SVG or PDF…"), "save", this, [this] { save(); }),
                                       button(Text::tr("Close"), "close", this, [this] { reject(); })}),
                               320),
                       {preview_, 1}}));
        for (const QComboBox* box : {content_, extent_, theme_, size_})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        refresh();
        sizeForMap(this);
    }

private:
    void addContent(const QString& name, const Scene& scene) {
        content_->addItem(name);
        scenes_ << scene;
    }

    [[nodiscard]] bool forForum() const { return size_->currentIndex() == 1; }

    [[nodiscard]] std::unique_ptr<Poster> poster() const {
        const Scene& scene = scenes_[content_->currentIndex()];
        return std::make_unique<Poster>(scene.picture, scene.overlay,
                                        theme_->currentIndex() == 0 ? Theme::night() : Theme::paper(),
                                        extent_->currentIndex() == 0 || inView_.isEmpty() ? QRect() : inView_);
    }

    void refresh() {
        hexWidth_->setEnabled(!forForum());
        const bool asOnScreen = content_->currentIndex() == content_->count() - 1;
        status_->setText(
            asOnScreen ? Text::tr("If pending orders are on screen, they are on this map too. Look before you post it.")
                       : QString());
        preview_->setPoster(*poster());
    }

    void copy() {
        const Result<QByteArray> png = forForum() ? forumPng(*poster()) : mapPng(*poster(), hexWidth_->value());
        if (png)
            QApplication::clipboard()->setImage(QImage::fromData(*png));
        status_->setText(png ? Text::tr("Copied.") : toText(png.problems()));
    }

    void save() {
        QString filter;
        QString path = QFileDialog::getSaveFileName(this, Text::tr("Save the Map"), Text::tr("map"),
                                                    "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)", &filter);
        if (path.isEmpty())
            return;
        if (QFileInfo(path).suffix().isEmpty()) {
            path += '.' + filter.left(3).toLower();
            if (QFileInfo::exists(path) &&
                !confirm(this, fill(Text::tr("%1 already exists."), path), Text::tr("Replace It")))
                return;
        }
        const Status status = saveMap(*poster(), path, {hexWidth_->value(), forForum(), localPaper()});
        status_->setText(status ? fill(Text::tr("Saved %1."), QFileInfo(path).fileName()) : toText(status.problems()));
    }

    QRect inView_;
    QList<Scene> scenes_;
    QComboBox* content_ = comboBox("content", {});
    QComboBox* extent_ = comboBox("extent", {Text::tr("The whole map"), Text::tr("The part in view")});
    QComboBox* theme_ = comboBox("theme", {Text::tr("Dark, for screens"), Text::tr("Light, for paper")});
    QComboBox* size_ = comboBox("size", {Text::tr("By hex width"), Text::tr("Under 256 KiB, for a forum")});
    QSpinBox* hexWidth_ = spinBox("hexWidth", 1, 400, 80);
    QLabel* status_ = plainLabel({}, "status");
    ImagePreview* preview_ = new ImagePreview;
};

} // namespace

QDialog* mapExportDialog(const Viewpoint& viewpoint, const Overlay& onScreen, const QRect& inView, QWidget* parent) {
    return new MapExportDialog(viewpoint, onScreen, inView, parent);
}

} // namespace flagplot
