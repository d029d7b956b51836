#include "views/dialogs/manual.h"

#include "model/core/text.h"
#include "model/formats/files.h"
#include "views/widgets/widgets.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace flagplot {
namespace {

constexpr int pictureWidth = 760;

class ManualView final : public QTextBrowser {
public:
    ManualView() {
        setObjectName("page");
        setAccessibleName(Text::tr("Manual"));
        setOpenLinks(false);
        document()->setDocumentMargin(18);
        connect(this, &QTextBrowser::sourceChanged, this, [this] { loosen(); });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage image(":/docs/images/" + name.fileName());
        if (image.width() > pictureWidth) {
            image = image.scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatioF());
        }
        return image;
    }

private:
    /// Qt sets Markdown with no room around headings or within cells.
    void loosen() {
        QTextCursor edit(document());
        edit.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(20);
                format.setBottomMargin(8);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(5);
                format.setBorderCollapse(true);
                format.setBorder(1);
                format.setBorderBrush(palette().placeholderText());
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
        edit.endEditBlock();
    }
};

} // namespace

QDialog* manualWindow(const QString& page, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manual");
    dialog->setWindowTitle(Text::tr("Flagplot Manual"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* view = new ManualView;
    auto* contents = named(new QListWidget, Text::tr("Contents"));
    contents->setObjectName("contents");
    contents->setWordWrap(true);
    QStringList pages;
    static const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    for (const auto& match : link.globalMatch(QString::fromUtf8(resource("docs/README.md")))) {
        contents->addItem(match.captured(1));
        pages << match.captured(2);
    }
    QObject::connect(contents, &QListWidget::currentRowChanged, view,
                     [=](int row) { view->setSource(QUrl("qrc:/docs/" + pages.value(row))); });
    QObject::connect(view, &QTextBrowser::anchorClicked, contents, [=](const QUrl& url) {
        if (pages.contains(url.path()))
            contents->setCurrentRow(static_cast<int>(pages.indexOf(url.path())));
    });
    QLineEdit* search = named(lineEdit("search", {}, Text::tr("Find in this page")), Text::tr("Find in this page"));
    QObject::connect(search, &QLineEdit::returnPressed, view, [=] {
        if (!view->find(search->text())) {
            view->moveCursor(QTextCursor::Start);
            view->find(search->text());
        }
    });
    dialog->setLayout(row({sideBar(column({{contents, 1}, search}), 230), {view, 1}}));
    contents->setCurrentRow(static_cast<int>(std::max<qsizetype>(0, pages.indexOf(page))));
    sizeForMap(dialog);
    dialog->resize(std::min(dialog->width(), pictureWidth + 400), dialog->height());
    return dialog;
}

} // namespace flagplot
