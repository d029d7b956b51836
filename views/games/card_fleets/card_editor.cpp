#include "views/games/card_fleets/card_editor.h"

#include "model/core/text.h"
#include "views/games/card_fleets/card_widgets.h"
#include "views/widgets/widgets.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableWidget>

namespace flagplot::cf {
namespace {

constexpr int columnCount = 6;

} // namespace

CardEditor::CardEditor()
    : list_(named(new QTableWidget(0, columnCount), tr("Cards"))), preview_(new CardView), name_(lineEdit("cardName")),
      art_(comboBox("cardArt", {})), strength_(spinBox("cardStrength", 1, largestPrice, 1)),
      cost_(spinBox("cardCost", 0, largestPrice, 1)), speed_(spinBox("cardSpeed", 0, largestSpeed, 1)),
      advice_(plainLabel({}, "advice")) {
    list_->setObjectName("cardList");
    list_->setShowGrid(false);
    list_->setTabKeyNavigation(false);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setSelectionBehavior(QAbstractItemView::SelectRows);
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(36);
    list_->setIconSize({30, 30});
    list_->setHorizontalHeaderLabels(
        {tr("Card"), tr("Strength"), tr("Cost"), tr("Speed"), tr("Duels won"), tr("Specials")});
    list_->horizontalHeaderItem(4)->setToolTip(
        tr("Its exact chance to win, as attacker and as defender, averaged over the whole set"));
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (int column = 0; column < list_->columnCount(); ++column)
        list_->horizontalHeaderItem(column)->setSizeHint(
            {fontMetrics().horizontalAdvance(list_->horizontalHeaderItem(column)->text()) + 28,
             fontMetrics().height() + 8});
    list_->horizontalHeader()->setStretchLastSection(true);
    list_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    add_ = button(tr("&Add a Copy"), "addCard", this, [this] { addCard(); });
    remove_ = button(tr("Re&move"), "removeCard", this, [this] {
        const int index = current();
        cards_.removeAt(index);
        list(std::max(0, index - 1));
    });
    setLayout(row({{column({{list_, 1}, row({add_, remove_, nullptr})}), 1},
                   sideBar(makeForm(), 290),
                   sideBar(column({{preview_, 1}, advice_, nullptr}), 220)}));
    layout()->setContentsMargins({});
    connect(list_, &QTableWidget::currentCellChanged, this, &CardEditor::showCard);
}

QLayout* CardEditor::makeForm() {
    for (const QString& art : cardArts())
        art_->addItem(starterCards().value(cardIds(starterCards()).indexOf(art)).name);
    name_->setMaxLength(longestCardName);
    auto* form = new QFormLayout;
    form->addRow(tr("Nam&e:"), name_);
    form->addRow(tr("&Picture:"), art_);
    form->addRow(tr("&Strength:"), strength_);
    form->addRow(tr("&Cost:"), cost_);
    form->addRow(tr("Spee&d:"), speed_);
    figures_ = new FigureFields("card", *form, this);
    connect(figures_, &FigureFields::edited, this, &CardEditor::takeFields);
    connect(name_, &QLineEdit::textEdited, this, &CardEditor::takeFields);
    connect(art_, &QComboBox::currentIndexChanged, this, &CardEditor::takeFields);
    for (const QSpinBox* box : {strength_, cost_, speed_})
        connect(box, &QSpinBox::valueChanged, this, &CardEditor::takeFields);
    return form;
}

int CardEditor::current() const {
    return list_->currentIndex().row();
}

void CardEditor::load(const Cards& cards) {
    cards_ = cards;
    list(0);
}

void CardEditor::addCard() {
    Card card = cards_[current()];
    int serial = 1;
    while (cardIds(cards_).contains(card.id = fill("new-%1", serial)) ||
           cardNames(cards_).contains(card.name = fill(tr("New Card %1"), letters(serial - 1))))
        ++serial;
    cards_ << card;
    list(static_cast<int>(cards_.size()) - 1);
    name_->setFocus();
    name_->selectAll();
}

void CardEditor::list(int chosen) {
    {
        const QScopedValueRollback guard(loading_, true);
        list_->setRowCount(0);
        list_->setRowCount(static_cast<int>(cards_.size()));
        for (int index = 0; index < cards_.size(); ++index) {
            for (int cell = 0; cell < columnCount; ++cell)
                list_->setItem(index, cell, new QTableWidgetItem);
            list_->item(index, 0)->setIcon(cardIcon(cards_.at(index), defaultColour(0)));
        }
    }
    list_->setCurrentCell(chosen, 0);
    add_->setEnabled(cards_.size() < mostCardKinds);
    remove_->setEnabled(cards_.size() > 1);
}

void CardEditor::showCard() {
    if (loading_ || current() < 0)
        return;
    const QScopedValueRollback guard(loading_, true);
    const Card& card = cards_.at(current());
    name_->setText(card.name);
    art_->setCurrentIndex(static_cast<int>(cardArts().indexOf(card.art)));
    strength_->setValue(card.strength);
    cost_->setValue(card.cost);
    speed_->setValue(card.speed);
    figures_->load(card.figures);
    refresh();
}

void CardEditor::takeFields() {
    if (loading_)
        return;
    const QScopedValueRollback guard(loading_, true);
    Card& card = cards_[current()];
    // A cost that was the strength follows it.
    if (card.cost == card.strength && strength_->value() != card.strength)
        cost_->setValue(strength_->value());
    card = {card.id,
            name_->text().simplified(),
            cardArts()[art_->currentIndex()],
            figures_->figures(),
            strength_->value(),
            speed_->value(),
            cost_->value()};
    list_->item(current(), 0)->setIcon(cardIcon(card, defaultColour(0)));
    refresh();
}

void CardEditor::refresh() {
    const Card& shown = cards_.at(current());
    const double own = duelRating(shown, cards_);
    QStringList outOfRank;
    for (int index = 0; index < cards_.size(); ++index) {
        const Card& card = cards_.at(index);
        const double rating = duelRating(card, cards_);
        const QStringList cells{card.name,
                                QString::number(card.strength),
                                QString::number(card.cost),
                                QString::number(card.speed),
                                percentText(rating),
                                specialsText(card.figures)};
        for (int cell = 0; cell < cells.size(); ++cell)
            list_->item(index, cell)->setText(cells[cell]);
        if ((rating - own) * (card.strength - shown.strength) < 0)
            outOfRank << card.name;
    }
    preview_->setCard(tokenOf(shown, 0), defaultColour(0));
    advice_->setText(outOfRank.isEmpty() ? tr("Its strength ranks as its duel odds do.")
                                         : fill(tr("Its strength and its duel odds rank it differently against: %1."),
                                                excerpt(allOf(outOfRank))));
}

} // namespace flagplot::cf
