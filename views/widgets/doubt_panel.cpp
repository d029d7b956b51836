#include "views/widgets/doubt_panel.h"

#include "model/core/text.h"
#include "views/widgets/sheet_editor.h"
#include "views/widgets/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace flagplot {
namespace {

QIcon keyCap(int figure, const QWidget& widget) {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(widget.palette().placeholderText(), 4));
    painter.setBrush(widget.palette().button());
    painter.drawRoundedRect(QRect(3, 3, 58, 58), 12, 12);
    QFont font = widget.font();
    font.setPixelSize(42);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(widget.palette().buttonText().color());
    painter.drawText(pixmap.rect(), Qt::AlignCenter, QString::number(figure));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

DoubtPanel::DoubtPanel(Settle settle, QWidget* parent)
    : QFrame(parent), settle_(std::move(settle)), count_(headingLabel({})), question_(plainLabel({}, "question")),
      refusal_(plainLabel({}, "refusal")), skip_(button(tr("S&kip"), "skip", this, [this] { step(1); })),
      answers_(named(new WrappingList, tr("Answers"))),
      typed_(named(lineEdit("typed", {}, tr("Or type the orders, and press Enter")), tr("Orders that were meant"))) {
    setObjectName("doubt");
    setFrameShape(StyledPanel);
    count_->setObjectName("doubtCount");
    skip_->setToolTip(tr("Leaves this doubt open. So do the left and right arrow keys."));
    QPalette alarming = refusal_->palette();
    alarming.setColor(QPalette::WindowText, severityColour(Severity::Error, palette()));
    refusal_->setPalette(alarming);
    answers_->setObjectName("answers");
    answers_->setIconSize(QSize(1, 1) * (fontMetrics().height() + 4));
    answers_->setMouseTracking(true);
    answers_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(fontMetrics().height() * 18);
    for (QWidget* widget : std::initializer_list<QWidget*>{answers_, answers_->viewport(), typed_})
        widget->installEventFilter(this);
    setFocusProxy(answers_);
    setLayout(column({row({{count_, 1}, skip_}), question_, {answers_, 1}, typed_, refusal_}));
    layout()->setContentsMargins(6, 6, 6, 6);
    connect(answers_, &QListWidget::itemEntered, answers_, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(answers_, &QListWidget::clicked, this, [this](const QModelIndex& index) { pick(index.row()); });
    connect(answers_, &QListWidget::currentRowChanged, this, &DoubtPanel::moved);
}

void DoubtPanel::setDoubts(const QList<OpenDoubt>& doubts, const QString& shortId) {
    const auto wanted = std::ranges::find(doubts, shortId.isEmpty() ? shown_ : shortId, &OpenDoubt::shortId);
    index_ = wanted != doubts.end() ? static_cast<int>(wanted - doubts.begin()) : index_ < doubts.size() ? index_ : 0;
    doubts_ = doubts;
    setVisible(!doubts.isEmpty());
    showCurrent();
}

QString DoubtPanel::highlighted() const {
    return current().answers.value(answers_->currentRow()).orders;
}

void DoubtPanel::showCurrent() {
    const OpenDoubt doubt = current();
    count_->setText(fill(tr("Doubt %1 of %2"), index_ + 1, doubts_.size()));
    skip_->setVisible(doubts_.size() > 1);
    question_->setText(fill(tr("“%1”\n%2"), excerpt(doubt.words), doubt.question));
    {
        const QSignalBlocker quiet(answers_);
        answers_->clear();
        for (const Doubt::Answer& ready : doubt.answers)
            answers_->addItem(new QListWidgetItem(keyCap(answers_->count() + 1, *this), toText(ready)));
        answers_->addItem(new QListWidgetItem(keyCap(0, *this), toText(Doubt::Answer())));
        answers_->setCurrentRow(0);
    }
    if (std::exchange(shown_, doubt.shortId()) != doubt.shortId())
        typed_->clear();
    refusal_->hide();
}

void DoubtPanel::step(int by) {
    index_ = static_cast<int>((index_ + by + doubts_.size()) % doubts_.size());
    showCurrent();
    answers_->setFocus();
    Q_EMIT moved();
}

void DoubtPanel::pick(int row) {
    answer(current().answers.value(row));
}

void DoubtPanel::answer(const Doubt::Answer& answer) {
    const Status status = settle_(current(), answer);
    refusal_->setText(status.problems().value(0).text);
    refusal_->setVisible(!status);
    if (status && isVisible())
        answers_->setFocus();
}

bool DoubtPanel::takeKey(const QKeyEvent& key) {
    const int figure = key.key() - Qt::Key_0;
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right) {
        step(key.key() == Qt::Key_Left ? -1 : 1);
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || (figure >= 0 && figure <= 9)) {
        // A key that is held down must not answer doubts that nobody has read.
        if (!key.isAutoRepeat() && (figure > 9 || figure < answers_->count()))
            pick(figure > 9 ? answers_->currentRow() : figure - 1);
    } else if (!key.text().isEmpty() && (key.text().front().isLetter() || key.text() == '"')) {
        typed_->setFocus(Qt::MouseFocusReason);
        typed_->insert(key.text());
    } else {
        return false;
    }
    return true;
}

bool DoubtPanel::eventFilter(QObject* watched, QEvent* event) {
    // The second click would answer the next doubt.
    if (watched == answers_->viewport())
        return event->type() == QEvent::MouseButtonDblClick;
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || watched == answers_)
        return key != nullptr && takeKey(*key);
    if (key->key() == Qt::Key_Escape) {
        typed_->clear();
        answers_->setFocus();
    } else if (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) {
        return false;
    } else if (!typed_->text().trimmed().isEmpty()) {
        answer({.orders = typed_->text()});
    }
    return true;
}

} // namespace flagplot
