#include "views/games/station_defense/move_bar.h"

#include "model/games/station_defense/reading/notation.h"
#include "model/games/station_defense/referee/referee.h"
#include "model/reading/written_name.h"
#include "views/widgets/widgets.h"

#include <QGridLayout>

namespace flagplot::sd {

MoveBar::MoveBar(int columns, QWidget* parent)
    : QWidget(parent), columns_(columns), buttons_(new QGridLayout), risk_(plainLabel({}, "risk")) {
    QPalette colours = risk_->palette();
    colours.setColor(QPalette::WindowText, severityColour(Severity::Warning, palette()));
    risk_->setPalette(colours);
    buttons_->setSpacing(4);
    setLayout(column({buttons_, risk_}));
    layout()->setContentsMargins({});
}

void MoveBar::start(const Position& position) {
    clicks_.emplace(position);
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const auto add = [this](const QString& name, const QString& id, const std::function<void()>& act) {
        QPushButton* choice = button(name, id, this, act);
        choice->setCheckable(true);
        choice->setAutoExclusive(true);
        // A pressed button hardly shows in the dark appearance.
        connect(choice, &QPushButton::toggled, choice, [=](bool on) { choice->setText(on ? "✓ " + name : name); });
        choice->setChecked(buttons_->count() == 0);
        buttons_->addWidget(choice, buttons_->count() / columns_, buttons_->count() % columns_);
    };
    for (const MoveClicks::Mode mode : clicks_->modes())
        add(MoveClicks::nameOf(mode), QString("mode%1").arg(static_cast<int>(mode)), [this, mode] {
            clicks_->setMode(mode);
            write();
        });
    if (Move move{.kind = Move::Kind::Accelerate}; !judge(position.rules, position.field, move))
        add(tr("Accelerate"), "accelerate", [this] { declare(Move::Kind::Accelerate); });
    if (Move move; !judge(position.rules, position.field, move))
        add(tr("Pass"), "pass", [this] { declare(Move::Kind::Pass); });
    follow({});
}

void MoveBar::declare(Move::Kind kind) {
    clicks_->setMode(clicks_->modes().first());
    follow({.kind = kind});
    Q_EMIT written(toText(clicks_->move()));
}

QString MoveBar::click(Hex cell) {
    const QString refusal = clicks_->click(cell);
    if (refusal.isEmpty())
        write();
    return refusal;
}

void MoveBar::takeBack() {
    clicks_->takeBack();
    write();
}

void MoveBar::follow(const Move& move) {
    if (move != clicks_->move())
        clicks_->setMove(move);
    risk_->setText(clicks_->risk());
    risk_->setVisible(!risk_->text().isEmpty());
}

void MoveBar::write() {
    buttons_->itemAt(static_cast<int>(clicks_->modes().indexOf(clicks_->mode())))
        ->widget()
        ->setProperty("checked", true);
    follow(clicks_->move());
    Q_EMIT written(clicks_->move().kind == Move::Kind::Pass ? QString() : toText(clicks_->move()));
}

} // namespace flagplot::sd
