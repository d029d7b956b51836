#include "views/dialogs/orders_dialog.h"

#include "model/campaign/computer_seats.h"
#include "model/campaign/reports.h"
#include "model/campaign/sheets.h"
#include "model/core/text.h"
#include "model/reading/received.h"
#include "views/board/board_view.h"
#include "views/dialogs/drafts.h"
#include "views/tasks/task.h"
#include "views/widgets/sheet_editor.h"
#include "views/widgets/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QTimer>

namespace flagplot {

OrdersDialog::OrdersDialog(Campaign& campaign, QWidget* parent)
    : QDialog(parent), campaign_(campaign), board_(new BoardView), player_(seatBox("seat", campaign.standing().seats)),
      editor_(named(new SheetEditor, tr("Orders"))), problems_(new ProblemList), hint_(plainLabel({}, "hint")),
      usage_(headingLabel({})), notes_(plainLabel({}, "standing")),
      recovered_(
          plainLabel(tr("This text was being typed when Flagplot last stopped. It has not been saved."), "recovered")),
      draftTimer_(new QTimer(this)) {
    setWindowTitle(fill(tr("Orders for Turn %1"), campaign.turn()));
    board_->setObjectName("ordersBoard");
    usage_->setObjectName("usage");
    notes_->setMaximumHeight(fontMetrics().height() * 5);
    player_->setEnabled(campaign.standing().mover == everyone);
    editor_->follow(problems_);
    draftTimer_->setSingleShot(true);
    draftTimer_->setInterval(std::chrono::milliseconds(200));
}

void OrdersDialog::start(int seat, const Message& received, QLayout* tools, const QString& examples) {
    editor_->setPlaceholderText(tr("Paste the player's message, type orders, or click the map.") + "\n\n" + examples);
    setLayout(column({{row({{column({tools != nullptr ? tools : row({}), {board_, 1}, hint_}), 1},
                            sideBar(column({player_, recovered_, {editor_, 5}, usage_, {problems_, 3}, notes_}), 410)}),
                       1},
                      makeButtons()}));
    connect(editor_, &QPlainTextEdit::textChanged, this, &OrdersDialog::reread);
    connect(board_, &BoardView::clicked, this, &OrdersDialog::click);
    connect(player_, &QComboBox::activated, this, &OrdersDialog::switchPlayer);
    connect(draftTimer_, &QTimer::timeout, this, &OrdersDialog::keepDraft);
    loadPlayer(campaign_.standing().mover == everyone ? seat : campaign_.standing().mover);
    if (!received.text.isEmpty()) {
        received_ = received;
        recovered_->hide();
        editor_->setPlainText(received.text);
    }
    editor_->setFocus();
    sizeForMap(this);
}

QLayout* OrdersDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("save");
    buttons->button(QDialogButtonBox::Save)->setShortcut(QKeySequence::Save);
    connect(buttons, &QDialogButtonBox::accepted, this, &OrdersDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &OrdersDialog::reject);
    withdraw_ = button(tr("&Withdraw the Sheet"), "withdraw", this, [this] {
        if (const Status status = withdrawSheet(campaign_, seat_); !status)
            showProblems(this, status.problems());
        dropDraft();
        loadPlayer(seat_);
    });
    QPushButton* suggest = button(tr("Ask the Com&puter"), "suggest", this, [this] {
        Task::start(
            this, [think = computerSheet(campaign_, seat_)](Progress&) { return Result(think()); },
            [this, seat = seat_](const Result<QString>& sheet) {
                if (sheet && seat == seat_)
                    editor_->replaceText(*sheet);
            });
    });
    suggest->setToolTip(tr("Writes the sheet that the computer player would send. Undo in the text takes it back."));
    return row({copyButton(tr("Copy C&onfirmation"), "confirmation",
                           [this] { return confirmation(campaign_, seat_, check_); }),
                suggest, withdraw_, nullptr, buttons});
}

SheetCheck OrdersDialog::read(const Message& message) {
    return checkWith(*campaign_.now(), {seat_, {message}, Filing::Replace});
}

QString OrdersDialog::amendedSheet() const {
    QString text;
    for (const CheckedOrder& order : campaign_.now()->check(seat_).orders)
        text += order.text + '\n';
    return text;
}

void OrdersDialog::setHint(const QString& text) {
    hint_->setText(text);
}

void OrdersDialog::setUsage(const QString& text) {
    usage_->setText(text);
}

void OrdersDialog::setNotes(const QString& text) {
    notes_->setText(text);
    notes_->setVisible(!text.isEmpty());
}

void OrdersDialog::loadPlayer(int seat) {
    seat_ = seat;
    received_ = {};
    player_->setCurrentIndex(seat);
    choosePlayer();
    const QList<Message>& messages = campaign_.now()->sheet(seat).messages;
    withdraw_->setEnabled(!messages.isEmpty());
    const QString draft = draftOf(campaign_, seat);
    {
        const QSignalBlocker quiet(editor_);
        editor_->setPlainText(messages.size() > 1 ? amendedSheet() : messages.value(0).text);
    }
    filed_ = editor_->toPlainText();
    filedAt_ = campaign_.now()->sheet(seat).receivedAt;
    recovered_->setVisible(!draft.isEmpty() && draft != filed_);
    if (!draft.isEmpty() && draft != filed_)
        editor_->replaceText(draft);
    else
        reread();
}

void OrdersDialog::switchPlayer(int seat) {
    const bool changed = editor_->toPlainText() != filed_;
    const QString question = fill(tr("Save the orders of %1 first?"), campaign_.standing().seats[seat_].name);
    if (seat != seat_ && (!changed || (confirm(this, question, tr("Save")) && save()))) {
        dropDraft();
        loadPlayer(seat);
    }
    player_->setCurrentIndex(seat_);
}

void OrdersDialog::reread() {
    const Result<Message> message = pastedMessage(editor_->toPlainText());
    check_ = read(message ? *message : Message());
    check_.problems = editor_->document()->isEmpty() ? Problems() : check_.problems + message.problems();
    // The orders that amendments add up to do not show what was left unread in them.
    if (campaign_.now()->sheet(seat_).messages.size() > 1 && editor_->toPlainText() == filed_)
        for (const Problem& problem : campaign_.now()->check(seat_).problems)
            if (problem.severity == Severity::Error)
                check_.problems << warning(problem.text);
    editor_->setProblems(check_.problems);
    problems_->setProblems(check_.problems,
                           check_.orders.isEmpty() ? tr("No orders yet.") : tr("Every order is legal."));
    usage_->setText(check_.usage);
    if (!draftTimer_->isActive())
        draftTimer_->start();
    showSheet();
}

void OrdersDialog::keepDraft() {
    setDraft(campaign_, seat_, editor_->toPlainText() == filed_ ? QString() : editor_->toPlainText());
}

void OrdersDialog::dropDraft() {
    draftTimer_->stop();
    setDraft(campaign_, seat_, {});
}

/// Takes up what another program has done meanwhile, and says whether this sheet can still be saved.
bool OrdersDialog::catchUp() {
    const Result<bool> isCurrent = campaign_.refreshUnlessMoved();
    if (!isCurrent) {
        showProblems(this, isCurrent.problems());
        return false;
    }
    if (*isCurrent)
        return campaign_.now()->sheet(seat_).receivedAt == filedAt_ ||
               confirm(this, tr("Another program has just changed this player's sheet."), tr("Replace It"));
    if (confirm(this,
                tr("Another program has changed the position, so these orders must be checked against the new one."),
                tr("Copy Them and Close"))) {
        QApplication::clipboard()->setText(editor_->toPlainText());
        keepDraft();
        QDialog::reject();
    }
    return false;
}

bool OrdersDialog::save() {
    const QString text = editor_->toPlainText();
    if (text == filed_ && campaign_.now()->sheet(seat_).messages.size() == 1)
        return true;
    if (!catchUp())
        return false;
    if (check_.misdirected &&
        !confirm(this, tr("This sheet seems to be for another turn or player."), tr("Save It Anyway")))
        return false;
    const Result<Message> message = pastedMessage(text);
    const Result<SheetCheck> saved =
        message ? addSheet(campaign_, seat_, received_.mendedTo(message->text), Filing::Replace, true)
                : message.problems();
    if (!saved)
        showProblems(this, errorsIn(saved.problems()));
    return static_cast<bool>(saved);
}

void OrdersDialog::accept() {
    if (!save())
        return;
    dropDraft();
    QDialog::accept();
}

void OrdersDialog::reject() {
    if (editor_->toPlainText() != filed_ && !confirm(this, tr("These orders have not been saved."), tr("Discard Them")))
        return;
    dropDraft();
    QDialog::reject();
}

} // namespace flagplot
