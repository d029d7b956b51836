#include "views/games/card_fleets/card_widgets.h"

#include "views/render/pieces.h"
#include "views/widgets/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QFormLayout>
#include <QPainter>

namespace flagplot::cf {
namespace {

void paintCard(QPainter& painter, const QRectF& area, const Token& token, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawToken(painter, Theme::matching(QApplication::palette().window().color()), token, colour, area.center(),
              0.45 * std::min(area.width(), area.height()));
}

} // namespace

QIcon cardIcon(const Card& card, const QColor& colour, int seat) {
    QPixmap pixmap(192, 192);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        paintCard(painter, pixmap.rect(), tokenOf(card, seat), colour);
    }
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

CardView::CardView() {
    setMinimumSize(130, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CardView::setCard(const Token& token, const QColor& colour) {
    token_ = token;
    colour_ = colour;
    setAccessibleName(token.label);
    update();
}

void CardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(token_.hp > 0 ? 1 : 0.35);
    paintCard(painter, rect(), token_, colour_);
}

FigureFields::FigureFields(const QString& prefix, QFormLayout& form, QObject* parent)
    : QObject(parent), health_(spinBox(prefix + "Health", 1, largestCardFigure, 1)),
      attack_(spinBox(prefix + "Attack", 0, largestCardFigure, 0)),
      defence_(spinBox(prefix + "Defence", 0, largestCardFigure, 0)) {
    form.addRow(tr("Health:"), named(health_, tr("Health")));
    form.addRow(tr("Attack:"), named(attack_, tr("Attack")));
    form.addRow(tr("Defence:"), named(defence_, tr("Defence")));
    for (const QSpinBox* box : {health_, attack_, defence_})
        connect(box, &QSpinBox::valueChanged, this, &FigureFields::edited);
    for (int special = 0; special < specialCount; ++special) {
        QCheckBox* box = specials_.emplace_back(new QCheckBox(specialName(static_cast<Special>(special))));
        box->setObjectName(prefix + '-' + specialIds()[special]);
        box->setToolTip(specialEffect(static_cast<Special>(special)));
        form.addRow(special == 0 ? tr("Specials:") : QString(), box);
        connect(box, &QCheckBox::toggled, this, &FigureFields::edited);
    }
}

void FigureFields::load(const Duellist& figures) {
    const QSignalBlocker quiet(this);
    health_->setValue(figures.health);
    attack_->setValue(figures.attack);
    defence_->setValue(figures.defence);
    for (int special = 0; special < specialCount; ++special)
        specials_[special]->setChecked(figures.has(static_cast<Special>(special)));
}

Duellist FigureFields::figures() const {
    Duellist figures{health_->value(), attack_->value(), defence_->value()};
    for (int special = 0; special < specialCount; ++special)
        figures.specials |= specials_[special]->isChecked() ? Duellist::bitOf(static_cast<Special>(special)) : 0;
    return figures;
}

} // namespace flagplot::cf
