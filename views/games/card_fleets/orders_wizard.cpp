#include "views/games/card_fleets/orders_wizard.h"

#include "model/campaign/reports.h"
#include "model/core/text.h"
#include "model/reading/written_name.h"
#include "views/board/board_view.h"
#include "views/games/card_fleets/card_widgets.h"
#include "views/widgets/sheet_editor.h"
#include "views/widgets/widgets.h"

#include <QStandardItemModel>

namespace flagplot::cf {
namespace {

using Tone = Highlight::Tone;

/// The plan as it stands before any ship moves, which is when cards are played.
std::unique_ptr<Plan> playsOf(const Position& position, const Plan& whole) {
    auto plan = std::make_unique<Plan>(position);
    for (const Order& order : whole.orders())
        if (order.kind == Order::Kind::Play)
            plan->take(order);
    return plan;
}

} // namespace

OrdersWizard::OrdersWizard(GameCampaign<Position> campaign, const Delivery& received, QWidget* parent)
    : OrdersDialog(*campaign, parent), position_(campaign.position()),
      card_(named(comboBox("card", {}), tr("Card to play"))),
      takeBack_(button(tr("&Take Back Its Order"), "takeBack", this, [this] { takeBack(); })) {
    card_->addItem(tr("Play a card…"), none);
    card_->setIconSize({28, 28});
    card_->setMaxVisibleItems(16);
    card_->setMinimumContentsLength(30);
    const Player& player = position_.players[position_.mover];
    for (int card = 0; card < position_.cards.size(); ++card)
        if (player.deck.contains(card))
            card_->addItem(cardIcon(position_.cards[card], player.colour, position_.mover), {}, card);
    connect(card_, &QComboBox::activated, this, [this] {
        selected_ = none;
        showSheet();
    });
    board().setPicture(sceneOf(*campaign, campaign->state()).picture);
    start(received, row({card_, takeBack_, nullptr}),
          "Play Frigate on H4.\nMove Frigate 1 to F5.\nAttack D6 with Raider 1 and Scout 2.\nPass.");
}

int OrdersWizard::chosenCard() const {
    return card_->currentData().toInt();
}

void OrdersWizard::showSheet() {
    sheet_ = checkSheet(position_, seat(), sheet().messages(), sheet().hints());
    const Position& planned = sheet_.plan->position();
    if (selected_ >= planned.ships.size())
        selected_ = none;
    offerCards();
    Overlay overlay = choices();
    for (const Highlight& attacked : std::as_const(sheet_.check.marks.highlights))
        if (std::ranges::count(overlay.highlights, attacked.hex, &Highlight::hex) == 0)
            overlay.highlights << attacked;
    overlay += {.arrows = sheet_.check.marks.arrows, .tokens = sheet_.check.marks.tokens};
    setOverlay(overlay);
    board().setMarked(planned.ships.value(selected_).hex);

    QStringList completions{"Play", "Move", "Attack", "Pass"};
    for (const int card : position_.players[position_.mover].deck)
        completions << written(position_.cards[card].name);
    for (const Ship& ship : planned.ships)
        if (ship.player == position_.mover)
            completions << written(ship.name);
    completions.removeDuplicates();
    editor().setCompletions(completions);

    takeBack_->setEnabled(selected_ != none && (sheet_.plan->hasMoved(selected_) ||
                                                (selected_ >= position_.ships.size() && !sheet_.check.refused)));
    setNotes(sheet_.check.refused ? tr("This sheet cannot be saved until its doubts and errors are dealt with.")
                                  : QString());
    if (chosenCard() != none)
        setHint(fill(tr("Click a lit home hex to play the %1 there."), position_.cards[chosenCard()].name));
    else if (selected_ != none)
        setHint(fill(tr("%1: click a green hex to move, or a red one to attack. The figure is the chance that the "
                        "target is destroyed."),
                     planned.ships[selected_].name));
    else
        setHint(tr("Choose a card to play, or click a ship. Ships move in the order of the list."));
}

void OrdersWizard::offerCards() {
    const QList<int>& left = sheet_.plan->position().players[position_.mover].deck;
    for (int item = 1; item < card_->count(); ++item) {
        const int index = card_->itemData(item).toInt();
        const Card& card = position_.cards[index];
        const bool isOpen = left.contains(index) && card.cost <= sheet_.plan->points();
        card_->setItemText(item, fill(tr("%1: cost %2, %3 left"), card.name, card.cost, left.count(index)));
        qobject_cast<QStandardItemModel*>(card_->model())->item(item)->setEnabled(isOpen);
        if (!isOpen && item == card_->currentIndex())
            card_->setCurrentIndex(0);
    }
}

Overlay OrdersWizard::choices() const {
    Overlay overlay;
    if (chosenCard() != none) {
        const QList<Hex> sites = playsOf(position_, *sheet_.plan)->board().freeHome(position_.mover);
        for (const Hex hex : sites)
            overlay.highlights << Highlight{hex, Tone::Good};
    } else if (selected_ != none) {
        const std::unique_ptr<Plan> others = planWithoutMove();
        const Plan& plan = *others;
        const Ship ship = plan.position().ships.value(selected_);
        for (const Hex hex : ship.hex.isSet() ? plan.board().reach(ship) : QList<Hex>()) {
            const Order order = plan.moveOf(selected_, hex);
            if (order.kind == Order::Kind::Move) {
                overlay.highlights << Highlight{hex, plan.isInDoubt(order) ? Tone::Caution : Tone::Good};
                continue;
            }
            Assault assault = assaultOn(plan, hex);
            assault.add(plan.position().duellistOf(ship));
            overlay.highlights << Highlight{hex, Tone::Danger, percentText(assault.destroyed())};
        }
    }
    return overlay;
}

std::unique_ptr<Plan> OrdersWizard::planWithoutMove() const {
    auto plan = std::make_unique<Plan>(position_);
    for (const Order& order : sheet_.plan->orders())
        if ((order.kind == Order::Kind::Play || order.what != selected_) && plan->fault(order).isEmpty())
            plan->take(order);
    return plan;
}

QStringList OrdersWizard::ordersWithoutMove() const {
    QList<CheckedOrder> orders = check().orders;
    const QString name = sheet_.plan->position().ships[selected_].name;
    orders.removeIf([&](const CheckedOrder& order) { return order.json["unit"] == name; });
    return textsOf(orders);
}

/// The ships played after it may get other names, so every order is written anew.
QStringList OrdersWizard::ordersWithoutPlay() const {
    Plan plan(position_);
    QStringList texts;
    Orders orders = sheet_.plan->orders();
    orders.removeAt(selected_ - position_.ships.size());
    for (Order order : std::as_const(orders)) {
        order.what -= order.kind != Order::Kind::Play && order.what > selected_ ? 1 : 0;
        plan.take(order);
        texts << toText(order, plan.position());
    }
    return texts;
}

void OrdersWizard::takeBack() {
    const QStringList orders = sheet_.plan->hasMoved(selected_) ? ordersWithoutMove() : ordersWithoutPlay();
    selected_ = none;
    setOrders(orders);
}

void OrdersWizard::give(const Order& order, const Plan& plan, QStringList orders) {
    if (const QString fault = plan.fault(order); !fault.isEmpty()) {
        setHint(fill(tr("That cannot be done: %1."), fault));
        return;
    }
    const bool plays = order.kind == Order::Kind::Play;
    const auto isPlay = [](const CheckedOrder& it) { return it.json.contains("card"); };
    orders.insert(plays ? std::ranges::count_if(check().orders, isPlay) : orders.size(),
                  toText(order, plan.position()));
    selected_ = plays ? static_cast<int>(plan.position().ships.size()) : none;
    card_->setCurrentIndex(0);
    setOrders(orders);
}

void OrdersWizard::click(Hex hex, const QString& /*tokenId*/) {
    if (chosenCard() != none) {
        give({Order::Kind::Play, chosenCard(), hex}, *playsOf(position_, *sheet_.plan), textsOf(check().orders));
        return;
    }
    const QList<Ship>& ships = sheet_.plan->position().ships;
    const auto there = std::ranges::find(ships, hex, &Ship::hex);
    const int own =
        there != ships.end() && there->player == position_.mover ? static_cast<int>(there - ships.begin()) : none;
    if (selected_ != none && own != selected_) {
        const std::unique_ptr<Plan> others = planWithoutMove();
        const Plan& plan = *others;
        if (selected_ < plan.position().ships.size() &&
            (own == none || plan.fault(plan.moveOf(selected_, hex)).isEmpty())) {
            give(plan.moveOf(selected_, hex), plan, ordersWithoutMove());
            return;
        }
    }
    selected_ = own == selected_ ? none : own;
    showSheet();
}

} // namespace flagplot::cf
