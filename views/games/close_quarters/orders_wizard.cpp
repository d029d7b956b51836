#include "views/games/close_quarters/orders_wizard.h"

#include "model/campaign/reports.h"
#include "model/core/text.h"
#include "model/formats/received.h"
#include "model/games/close_quarters/showing/choices.h"
#include "model/games/close_quarters/showing/depiction.h"
#include "model/games/close_quarters/state.h"
#include "views/board/board_view.h"
#include "views/panels/sheet_editor.h"
#include "views/panels/widgets.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QMenu>
#include <QToolButton>

namespace flagplot::cq {
namespace {

QStringList completionsFor(const Position& board, int player) {
    QStringList phrases{"Shoot ", "Jump to ",   "Retreat to ", "Build ",
                        "Equip ", "No-shoot: ", "Hostile: ",   "Ruthless Strategists on friendly "};
    for (const Unit& unit : board.units)
        phrases << written(unit.name);
    for (const Player& other : board.players)
        phrases << written(other.name);
    for (const UnitClass& type : board.catalogue.classes)
        if (type.faction == board.players[player].faction)
            phrases << type.shortName;
    phrases.removeDuplicates();
    return phrases;
}

} // namespace

OrdersWizard::OrdersWizard(Campaign& campaign, int seat, const Message& received, QWidget* parent)
    : QDialog(parent), campaign_(campaign), board_(new BoardView),
      player_(seatBox("seat", campaign.standing().seats, seat)), unit_(named(comboBox("unit", {}), tr("Unit"))),
      class_(named(comboBox("buildClass", {}), tr("Class to build"))), modes_(new QButtonGroup(this)),
      editor_(named(new SheetEditor, tr("Orders"))), problems_(new ProblemList), hint_(plainLabel({}, "hint")),
      usage_(headingLabel({})), standing_(plainLabel({}, "standing")) {
    setWindowTitle(fill(tr("Orders for Turn %1"), campaign.turn()));
    board_->setObjectName("ordersBoard");
    usage_->setObjectName("usage");
    standing_->setMaximumHeight(fontMetrics().height() * 5);
    editor_->setPlaceholderText(tr("Paste the player's message, type orders, or click the map.\n\nISD-II: Shoot B11. "
                                   "Jump to D10.\nBuild 10/54 ArqLC on I15."));
    editor_->follow(problems_);
    setLayout(column({{row({{column({makeModes(), {board_, 1}, hint_}), 1},
                            sideBar(column({player_, {editor_, 5}, usage_, {problems_, 3}, standing_}), 410)}),
                       1},
                      makeButtons()}));

    connect(editor_, &QPlainTextEdit::textChanged, this, &OrdersWizard::read);
    connect(editor_, &QPlainTextEdit::cursorPositionChanged, this, &OrdersWizard::followCursor);
    connect(board_, &BoardView::clicked, this, &OrdersWizard::click);
    connect(player_, &QComboBox::activated, this, &OrdersWizard::switchPlayer);
    connect(unit_, &QComboBox::activated, this, [this] {
        clicks_.unit = unit_->currentData().toInt();
        showMap();
    });
    loadPlayer(seat);
    if (!received.text.isEmpty()) {
        received_ = received;
        editor_->setPlainText(received.text);
    }
    editor_->setFocus();
    sizeForMap(this);
}

QLayout* OrdersWizard::makeModes() {
    QBoxLayout* layout = row({unit_, class_});
    const QStringList names{tr("Auto"),     tr("Shoot"), tr("Jump"),  tr("Retreat"),
                            tr("Ruthless"), tr("Build"), tr("Deploy")};
    for (int mode = 0; mode < names.size() - (position().isSetUp() ? 0 : 1); ++mode) {
        auto* tool = new QToolButton;
        tool->setObjectName(fill("mode%1", mode));
        tool->setText(names[mode]);
        tool->setCheckable(true);
        tool->setChecked(mode == 0);
        tool->setShortcut(fill("Ctrl+%1", mode + 1));
        tool->setToolTip(tool->shortcut().toString(QKeySequence::NativeText));
        modes_->addButton(tool, mode);
        layout->addWidget(tool);
    }
    connect(modes_, &QButtonGroup::idToggled, this, [this] {
        clicks_.mode = static_cast<ClickMode>(modes_->checkedId());
        clicks_.victim = {};
        showMap();
    });
    auto* more = new QPushButton(tr("&More"));
    more->setObjectName("more");
    more->setAutoDefault(false);
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMoreMenu(*more->menu()); });
    layout->addStretch();
    layout->addWidget(more);
    return layout;
}

QLayout* OrdersWizard::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("save");
    buttons->button(QDialogButtonBox::Save)->setShortcut(QKeySequence::Save);
    connect(buttons, &QDialogButtonBox::accepted, this, &OrdersWizard::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &OrdersWizard::reject);
    return row({copyButton(tr("Copy C&onfirmation"), "confirmation",
                           [this] { return confirmation(campaign_, clicks_.player, sheet_.check); }),
                nullptr, buttons});
}

void OrdersWizard::fillMoreMenu(QMenu& menu) {
    menu.clear();
    const Position& board = clicks_.board;
    const auto offer = [&](const Order& order) {
        menu.addAction(withoutMnemonics(toText(order, board)), this, [this, order] { give(order); });
    };
    if (clicks_.unit != none) {
        const Unit& unit = board.units[clicks_.unit];
        menu.addAction(withoutMnemonics(fill(tr("Take back the orders of %1"), unit.name)), this,
                       [this, name = unit.name] {
                           if (!rewrite([&](Orders& orders) {
                                   orders.removeIf([&](const Order& order) { return order.unit == name; });
                               }))
                               hint_->setText(tr("First mend the lines that were not understood."));
                       });
        for (const int upgrade : legalUpgrades(position(), unit))
            offer({.kind = OrderKind::Upgrade, .unit = unit.name, .item = upgrade});
        menu.addSeparator();
    }
    for (int other = 0; other < board.players.size(); ++other)
        if (other != clicks_.player && !board.players[other].eliminated)
            offer({.kind = board.players[clicks_.player].noShoot[other] ? OrderKind::Hostile : OrderKind::NoShoot,
                   .player = other});
    if (campaign_.sheet(clicks_.player).isIn()) {
        menu.addSeparator();
        menu.addAction(tr("Withdraw this sheet"), this, [this] {
            if (const Status status = campaign_.withdrawSheet(clicks_.player); !status)
                showProblems(this, status.problems());
            loadPlayer(clicks_.player);
        });
    }
}

const Position& OrdersWizard::position() const {
    return *positionOf(campaign_.state());
}

void OrdersWizard::loadPlayer(int seat) {
    clicks_ = {.player = seat, .mode = clicks_.mode};
    received_ = {};
    player_->setCurrentIndex(seat);
    class_->clear();
    const QList<UnitClass>& classes = position().catalogue.classes;
    for (int type = 0; type < classes.size(); ++type)
        if (classes[type].faction == position().players[seat].faction)
            class_->addItem(fill("%1 (%2)", classes[type].shortName, classes[type].price), type);
    // A sheet with amendments is shown as the orders that they add up to.
    const QList<Message>& messages = campaign_.sheet(seat).messages;
    filed_ = messages.size() > 1 ? toText(checkSheet(position(), seat, messages).orders, position())
                                 : messages.value(0).text;
    editor_->setPlainText(filed_);
    filed_ = editor_->toPlainText();
    read();
}

void OrdersWizard::switchPlayer(int seat) {
    const bool changed = editor_->toPlainText() != filed_;
    const QString question = fill(tr("Save the orders of %1 first?"), position().players[clicks_.player].name);
    if (seat != clicks_.player && (!changed || (confirm(this, question, tr("Save")) && save())))
        loadPlayer(seat);
    player_->setCurrentIndex(clicks_.player);
}

bool OrdersWizard::save() {
    const QString text = editor_->toPlainText();
    if (text == filed_ && campaign_.sheet(clicks_.player).messages.size() == 1)
        return true;
    if (sheet_.check.misdirected &&
        !confirm(this, tr("This sheet seems to be for another turn or player."), tr("Save It Anyway")))
        return false;
    const Result<Message> message = pastedMessage(text);
    const Result<SheetCheck> saved =
        message ? campaign_.addSheet(clicks_.player, received_.mendedTo(message->text), Filing::Replace, true)
                : message.problems();
    if (!saved)
        showProblems(this, saved.problems());
    return static_cast<bool>(saved);
}

void OrdersWizard::accept() {
    if (save())
        QDialog::accept();
}

void OrdersWizard::reject() {
    if (editor_->toPlainText() == filed_ || confirm(this, tr("These orders have not been saved."), tr("Discard Them")))
        QDialog::reject();
}

void OrdersWizard::read() {
    const QString selected = selectedName();
    const Result<Message> message = pastedMessage(editor_->toPlainText());
    sheet_ = checkSheet(position(), clicks_.player, {message ? *message : Message()});
    sheet_.check.problems = editor_->document()->isEmpty() ? Problems() : sheet_.check.problems + message.problems();
    // The orders that amendments add up to do not show what was left unread in them.
    if (campaign_.sheet(clicks_.player).messages.size() > 1 && editor_->toPlainText() == filed_)
        for (const Problem& problem : campaign_.check(clicks_.player).problems)
            if (problem.severity == Severity::Error)
                sheet_.check.problems << warning(problem.text);
    clicks_.board = sheet_.plan.board;
    clicks_.unit = none;
    unit_->clear();
    unit_->addItem(tr("No unit"), none);
    for (const int index : clicks_.board.unitsOf(clicks_.player)) {
        unit_->addItem(clicks_.board.units.at(index).name, index);
        clicks_.unit = clicks_.board.units.at(index).name == selected ? index : clicks_.unit;
    }
    editor_->setProblems(sheet_.check.problems);
    editor_->setCompletions(completionsFor(clicks_.board, clicks_.player));
    problems_->setProblems(sheet_.check.problems,
                           sheet_.orders.isEmpty() ? tr("No orders yet.") : tr("Every order is legal."));
    usage_->setText(fill(tr("Orders left: %1 of %2 units. Credits left: %3 of %4."),
                         position().settings.orderLimit - sheet_.plan.unitsOrdered, position().settings.orderLimit,
                         sheet_.plan.creditsLeft, position().settings.credits));
    const QStringList standing = standingOrdersOf(clicks_.board, clicks_.player);
    const QStringList owed = retreatsOwedBy(position(), clicks_.player);
    standing_->setText(fill(tr("Standing orders: %1\nRetreats owed: %2"),
                            standing.isEmpty() ? tr("none.") : standing.join(' '),
                            owed.isEmpty() ? tr("none.") : owed.join(' ')));
    board_->setPicture(sceneOf(campaign_, stateOf(clicks_.board)).picture);
    showMap();
}

void OrdersWizard::showMap() {
    Overlay overlay = clicks_.choices();
    overlay.arrows = sheet_.check.marks.arrows;
    board_->setOverlay(overlay);
    board_->setMarked(clicks_.board.units.value(clicks_.unit).hex);
    hint_->setText(clicks_.hint());
    class_->setVisible(clicks_.mode == ClickMode::Build);
    unit_->setVisible(clicks_.mode != ClickMode::Build);
    unit_->setCurrentIndex(unit_->findData(clicks_.unit));
    QList<int> lines;
    for (const Order& order : std::as_const(sheet_.orders))
        if (clicks_.unit != none && order.unit == selectedName())
            lines << order.line;
    editor_->setRelatedLines(lines);
}

void OrdersWizard::followCursor() {
    const auto order = std::ranges::find(sheet_.orders, editor_->currentLine(), &Order::line);
    if (const int item = order == sheet_.orders.end() ? -1 : unit_->findText(order->unit);
        item > 0 && editor_->hasFocus()) {
        clicks_.unit = unit_->itemData(item).toInt();
        showMap();
    }
}

void OrdersWizard::click(Hex hex, const QString& tokenId) {
    const int target = clicks_.board.unitWithId(tokenId);
    const bool isOwn = target != none && clicks_.board.units.at(target).player == clicks_.player;
    const bool aimsAtFriend = clicks_.unit != none && target != clicks_.unit &&
                              (clicks_.mode == ClickMode::Jump || clicks_.mode == ClickMode::Retreat);
    clicks_.buildType = class_->currentData().toInt();
    if (clicks_.mode == ClickMode::Ruthless && clicks_.unit != none && !clicks_.victim.isSet() &&
        target != clicks_.unit) {
        clicks_.victim = Board(clicks_.board).unitOf(clicks_.player, hex) != none ? hex : Hex{};
    } else if (isOwn && !aimsAtFriend && clicks_.mode != ClickMode::Build) {
        clicks_.unit = target;
    } else if (const std::optional<Order> order = clicks_.orderAt(hex, target)) {
        give(*order);
        clicks_.victim = {};
        if (clicks_.mode != ClickMode::Deploy)
            modes_->button(0)->setChecked(true);
    }
    showMap();
}

void OrdersWizard::give(Order order) {
    if (order.kind == OrderKind::Build) {
        Orders others = sheet_.orders;
        others.removeIf([&](const Order& other) { return other.slot() == order.slot(); });
        order = buildOrder(position(), clicks_.player, order.item, order.hex,
                           planTurn(position(), clicks_.player, others).creditsLeft);
    }
    const auto replace = [&](Orders& orders) {
        const auto earlier = std::ranges::find(orders, order.slot(), &Order::slot);
        if (earlier == orders.end())
            orders << order;
        else
            *earlier = order;
    };
    if (!rewrite(replace))
        editor_->appendLine(toText(order, position()));
}

bool OrdersWizard::rewrite(const std::function<void(Orders&)>& change) {
    if (hasErrors(sheet_.check.problems))
        return false;
    Orders orders;
    for (qsizetype at = 0; at < sheet_.orders.size(); ++at)
        if (sheet_.plan.verdicts[at].fault != Fault::Replaced)
            orders << sheet_.orders[at];
    change(orders);
    editor_->replaceText(toText(orders, position()));
    return true;
}

} // namespace flagplot::cq
