#include "views/games/league/orders_wizard.h"

#include "model/core/text.h"
#include "model/games/league/presentation/overlays.h"
#include "model/games/league/presentation/picture.h"
#include "model/games/league/presentation/player_guide.h"
#include "model/games/league/rules/sheet.h"
#include "model/reading/written_name.h"
#include "views/board/board_view.h"
#include "views/games/league/decision_forms.h"
#include "views/widgets/sheet_editor.h"
#include "views/widgets/widgets.h"

#include <QMenu>

namespace flagplot::league {

OrdersWizard::OrdersWizard(GameCampaign<Position> campaign, const Delivery& received, QWidget* parent)
    : OrdersDialog(*campaign, parent), game_(campaign),
      mechs_(named(spinBox("mechs", 0, mostMechs, 0), tr("Mechs to send"))),
      bought_(named(spinBox("bought", 1, mostMechs, 1), tr("Mechs to buy"))) {
    mechs_->setSpecialValueText(tr("All"));
    buy_ = button(tr("&Buy"), "buy", this,
                  [this] { toggle({.kind = Kind::Buy, .planet = planet_, .count = bought_->value()}); });
    const auto menuButton = [this](const QString& text, const QString& id, void (OrdersWizard::*fillMenu)(QMenu*)) {
        QPushButton* opener = button(text, id, this, [] {});
        auto* menu = new QMenu(opener);
        opener->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            menu->clear();
            (this->*fillMenu)(menu);
        });
        return opener;
    };
    decisions_ = menuButton({}, "decisions", &OrdersWizard::fillDecisions);
    auto* label = new QLabel(tr("Se&nd:"));
    label->setBuddy(mechs_);
    connect(mechs_, &QSpinBox::valueChanged, this, &OrdersWizard::showSheet);
    connect(&board(), &BoardView::hovered, this, &OrdersWizard::hint);
    start(received,
          row({label, mechs_, decisions_, menuButton(tr("&Alliances"), "alliances", &OrdersWizard::fillDealings),
               nullptr, bought_, buy_}),
          orderExamples().join('\n'));
}

void OrdersWizard::choosePlayer() {
    position_ = game_.knownTo(seat());
    force_ = planet_ = none;
    board().setPicture(pictureOf(position_));
    QStringList phrases;
    for (const QString& name : position_.forceNames(seat()) + position_.planetNames() + position_.teamNames())
        phrases << written(name);
    editor().setCompletions(phrases);
}

Force OrdersWizard::merged() const {
    Force force = position_.forces[force_];
    for (const Order& order : sheet_.orders)
        if (const int other = position_.forceNamed(seat(), order.force); order.kind == Kind::Merge &&
                                                                         order.other == force.name && other != none &&
                                                                         sheet_.after.forces[other].mechs == 0)
            force.mechs += position_.forces[other].mechs;
    return force;
}

Force OrdersWizard::going() const {
    Force force = merged();
    force.mechs = mechs_->value() > 0 ? std::min(force.mechs, mechs_->value()) : force.mechs;
    return force;
}

void OrdersWizard::showSheet() {
    sheet_ = checkSheet(position_, seat(), sheet().messages(), sheet().hints());
    Overlay overlay = check().marks;
    if (force_ != none)
        overlay.highlights = reachOverlay(position_, going()).highlights;
    overlay.highlights.removeIf(
        [&](const Highlight& it) { return force_ != none && it.hex == position_.planets.at(planet_).hex; });
    setOverlay(overlay);
    const Planet planet = position_.planets.value(planet_);
    board().setMarked(planet.hex);
    buy_->setEnabled(planet.owner == seat());
    buy_->setText(planet.owner == seat() ? fill(tr("&Buy on %1"), withoutMnemonics(planet.name)) : tr("&Buy"));
    decisions_->setText(planet_ == none ? tr("&Decisions for Anywhere")
                                        : fill(tr("&Decisions at %1"), withoutMnemonics(planet.name)));
    hint({});
}

void OrdersWizard::hint(Hex hovered) {
    const int planet = position_.planetAt(hovered);
    if (force_ == none)
        setHint(tr("Click a force, then a planet. The same again takes the order back. Click a planet to buy or decide "
                   "there."));
    else if (planet == none || planet == planet_)
        setHint(fill(tr("%1: click a planet. Each attack shows its chance with dice against the owner's garrison."),
                     going().name));
    else
        setHint(prospectText(position_, going(), planet));
}

void OrdersWizard::click(Hex hex, const QString& tokenId) {
    const int planet = position_.planetAt(hex);
    const int clicked = position_.forceWithId(tokenId);
    const int own = clicked != none && position_.forces.at(clicked).team == seat() ? clicked : none;
    const int selected = force_;
    if (selected == none || planet == none || (own != none && own != selected && planet == planet_)) {
        force_ = own;
    } else {
        const Force force = going();
        Order order = moveTo(position_, force, planet);
        order.count = force.mechs < merged().mechs ? force.mechs : 0;
        force_ = none;
        if (judgeMove(position_, force, order).fault != Fault::AlreadyThere)
            toggle(order);
    }
    planet_ = planet;
    showSheet();
}

void OrdersWizard::toggle(const Order& order) {
    const QString text = toText(order, position_);
    QStringList orders;
    bool wasThere = false;
    for (const Order& other : std::as_const(sheet_.orders)) {
        if (slotOf(order).isEmpty() || slotOf(other) != slotOf(order))
            orders << toText(other, position_);
        else
            wasThere = wasThere || toText(other, position_) == text;
    }
    setOrders(wasThere ? orders : orders << text);
}

Status OrdersWizard::give(const Order& order) {
    if (std::ranges::count(check().orders, toText(order, position_), &CheckedOrder::text) == 0)
        toggle(order);
    return flagplot::done;
}

void OrdersWizard::offer(QMenu* menu, const QString& label, const Order& order) {
    QAction* action = menu->addAction(withoutMnemonics(label), this, [this, order] { toggle(order); });
    action->setObjectName(toText(order, position_));
    action->setCheckable(true);
    action->setChecked(std::ranges::count(check().orders, action->objectName(), &CheckedOrder::text) > 0);
    action->setEnabled(action->isChecked() || !order.isDecision() ||
                       judgeInAdvance(sheet_.after, seat(), order).stands());
}

void OrdersWizard::fillAttackDecisions(QMenu* menu) {
    const TeamSet others =
        ~(TeamSet().set() << position_.players.size()) & ~setOf({seat(), position_.planets.value(planet_).owner});
    const auto form = [&](const QString& label, Kind kind) {
        const Order blank{.kind = kind, .planet = planet_};
        const auto given = std::ranges::find(sheet_.orders, slotOf(blank), slotOf);
        QAction* action =
            menu->addAction(label, this, [=, this, order = given != sheet_.orders.end() ? *given : blank] {
                const GiveOrder write = [this](const Order& it) { return give(it); };
                showDialog(kind == Kind::Strike ? strikeForm(position_, seat(), others, order, write, this)
                                                : sharesForm(position_, others, {}, order, write, this));
            });
        action->setObjectName(kindIds()[static_cast<int>(kind)]);
        action->setEnabled(planet_ != none && others.any() && judgeInAdvance(sheet_.after, seat(), blank).stands());
    };
    form(tr("Joint Strike…"), Kind::Strike);
    form(tr("Share the Plunder…"), Kind::Share);
    offer(menu, tr("Waive the Right of Way"), {.kind = Kind::Waive, .planet = planet_});
    QMenu* fallback = menu->addMenu(tr("Fallback"));
    offer(fallback, tr("Wait in Orbit"), {.kind = Kind::Fallback, .planet = planet_, .stance = Stance::Wait});
    offer(fallback, tr("Co-defend"), {.kind = Kind::Fallback, .planet = planet_, .stance = Stance::CoDefend});
    for (int target = 0; planet_ != none && target < position_.planets.size(); ++target)
        if (target != planet_ && position_.distance(planet_, target) <= position_.settings.range)
            offer(fallback, fill(tr("Jump to %1"), position_.planets.at(target).name),
                  {.kind = Kind::Fallback, .planet = planet_, .stance = Stance::JumpOn, .target = target});
}

void OrdersWizard::fillDecisions(QMenu* menu) {
    fillAttackDecisions(menu);
    menu->addSeparator();
    QMenu* declare = menu->addMenu(tr("Declare"));
    for (const auto& [label, stance] : {std::pair{tr("For the Attacker"), Stance::Attacker},
                                        {tr("For the Defender"), Stance::Defender},
                                        {tr("Neutral"), Stance::Neutral}})
        offer(declare, label, {.kind = Kind::Declare, .planet = planet_, .stance = stance});
    const auto consent = [&](const QString& title, Kind kind, Stance stance) {
        QMenu* whom = menu->addMenu(title);
        for (int other = none; other < position_.players.size(); ++other)
            if (other != seat())
                offer(whom, other == none ? tr("Everyone") : position_.players.at(other).name,
                      {.kind = kind, .planet = planet_, .team = other, .stance = stance});
    };
    consent(tr("Accept as a Co-defender"), Kind::Accept, Stance::Yes);
    consent(tr("Refuse as a Co-defender"), Kind::Accept, Stance::No);
    consent(tr("Permit to Stay"), Kind::Permit, Stance::Yes);
    consent(tr("Expel"), Kind::Permit, Stance::No);
    menu->addSeparator();
    const Force* first = nullptr;
    for (const Force& force : std::as_const(position_.forces)) {
        if (force.team != seat() || force.planet != planet_)
            continue;
        if (force.boundFor != none)
            offer(menu, fill(tr("Hold %1"), force.name), {Kind::Hold, force.name});
        if (first != nullptr && first->inOrbit == force.inOrbit)
            offer(menu, fill(tr("Merge %1 into %2"), force.name, first->name),
                  {.kind = Kind::Merge, .force = force.name, .other = first->name});
        first = first != nullptr ? first : &force;
    }
}

void OrdersWizard::fillDealings(QMenu* menu) {
    for (int other = 0; other < position_.players.size(); ++other) {
        const Team& team = position_.players.at(other);
        const bool friends = position_.players.at(seat()).goodwill[other];
        if (other != seat() && !team.eliminated)
            offer(menu, fill(friends ? tr("Break with %1") : tr("Ally with %1"), team.name),
                  {.kind = friends ? Kind::Break : Kind::Ally, .team = other});
    }
}

} // namespace flagplot::league
