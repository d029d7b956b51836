#include "views/games/card_fleets/duel_window.h"

#include "model/core/seeded_random.h"
#include "model/core/text.h"
#include "model/games/card_fleets/presentation/wording.h"
#include "views/games/card_fleets/card_widgets.h"
#include "views/widgets/report_view.h"
#include "views/widgets/widgets.h"

#include <QFormLayout>
#include <QRandomGenerator>
#include <QTimer>

namespace flagplot::cf {

DuelWindow::DuelWindow(Cards cards, QWidget* parent)
    : QDialog(parent), cards_(std::move(cards)), report_(new ReportView), odds_(plainLabel({}, "odds")),
      outlook_(headingLabel({})), strike_(button(tr("Next &Strike"), "strike", this, [this] { advance(1); })),
      watch_(button(tr("&Watch"), "watch", this, [this] { advance(watch_->isChecked() ? 1 : 0); })),
      finish_(button(tr("&Resolve at Once"), "finish", this, [this] { advance(2 * mostDuelRounds); })),
      timer_(new QTimer(this)) {
    setWindowTitle(tr("Duel"));
    outlook_->setObjectName("outlook");
    watch_->setCheckable(true);
    timer_->setSingleShot(true);
    timer_->setInterval(std::chrono::milliseconds(900));
    connect(timer_, &QTimer::timeout, this, [this] { advance(watch_->isChecked() ? 1 : 0); });
    QBoxLayout* middle = column({headingLabel(tr("Exact odds")), odds_, {report_, 1}, outlook_});
    setLayout(column({{row({makeCorner(0), {middle, 1}, makeCorner(1)}), 1},
                      row({button(tr("&New Duel"), "again", this, [this] { restart(); }), nullptr, strike_, watch_,
                           finish_, nullptr, button(tr("Close"), "close", this, [this] { accept(); })})}));
    strike_->setDefault(true);
    restart();
    resize(1060, 620);
}

QWidget* DuelWindow::makeCorner(int side) {
    const QString id = side == 0 ? "attacker" : "defender";
    const QString title = side == 0 ? tr("Attacker") : tr("Defender");
    Corner& corner = corners_.at(side);
    const auto first = std::max<qsizetype>(0, cardIds(cards_).indexOf(side == 0 ? "frigate" : "amoeba"));
    corner.card = named(comboBox(id, cardNames(cards_), static_cast<int>(first)), title);
    corner.view = new CardView;
    auto* form = new QFormLayout;
    corner.figures = new FigureFields(id, *form, this);
    corner.figures->load(cards_[first].figures);
    connect(corner.card, &QComboBox::currentIndexChanged, this, [this, &corner](int card) {
        corner.figures->load(cards_[card].figures);
        restart();
    });
    connect(corner.figures, &FigureFields::edited, this, &DuelWindow::restart);
    return sideBar(column({headingLabel(title), corner.card, {corner.view, 1}, form}), 260);
}

DuelSide DuelWindow::sideAt(int side) const {
    return {corners_.at(side).card->currentText(), corners_.at(side).figures->figures()};
}

void DuelWindow::restart() {
    SeededRandom random(QRandomGenerator::global()->generate64());
    duel_ = loneDuel(sideAt(0), sideAt(1), random);
    shown_ = 0;
    hasBegun_ = false;
    watch_->setChecked(false);
    odds_->setText(oddsLines(duelOdds(sideAt(0).figures, sideAt(1).figures), 2).join('\n'));
    showProgress();
}

void DuelWindow::advance(int strikes) {
    hasBegun_ = hasBegun_ || strikes > 0;
    while (strikes > 0 && shown_ < duel_.rolls.size())
        strikes -= duel_.rolls[shown_++].kind == DuelRoll::Kind::Strike ? 1 : 0;
    showProgress();
    if (watch_->isChecked())
        timer_->start();
}

void DuelWindow::showProgress() {
    const bool isOver = hasBegun_ && shown_ == duel_.rolls.size();
    const DuelRoll last = duel_.rolls.value(shown_ - 1, {.side = 1});
    std::array<Duellist, 2> ships{sideAt(0).figures, sideAt(1).figures};
    for (const int side : {0, 1}) {
        Card card = cards_[corners_.at(side).card->currentIndex()];
        card.figures = ships.at(side);
        Token token = tokenOf(card, side);
        token.hp -= ships.at(side).damage = last.damage.at(side);
        corners_.at(side).view->setCard(token, defaultColour(side));
    }
    report_->report().setReport({.lines = isOver ? duel_.lines : duel_.lines.first(shown_), .rulings = rulings()});
    report_->scrollToBottom();
    for (QPushButton* each : {strike_, watch_, finish_})
        each->setEnabled(!isOver);
    if (isOver) {
        watch_->setChecked(false);
        outlook_->setText(duel_.lines.last().text);
        return;
    }
    // Whoever strikes next is the attacker of what is left of the duel.
    const DuelOdds odds = duelOdds(ships.at(1 - last.side), ships.at(last.side));
    outlook_->setText(
        last.side == 1
            ? fill(tr("The attacker strikes next, and from here wins %1."), percentText(odds.attackerWins))
            : fill(tr("The defender strikes next. From here the attacker wins %1."), percentText(odds.defenderWins)));
}

} // namespace flagplot::cf
