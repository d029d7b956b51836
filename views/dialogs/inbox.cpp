#include "views/dialogs/inbox.h"

#include "model/campaign/doubts.h"
#include "model/campaign/sender.h"
#include "model/campaign/sheets.h"
#include "model/core/text.h"
#include "model/reading/messages/received.h"
#include "model/tables/campaign_tables.h"
#include "views/dialogs/inbox_question.h"
#include "views/widgets/widgets.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMimeData>
#include <QUrl>

namespace flagplot {

Inbox::Inbox(Campaign& campaign, const GameUi& ui, QWidget* window)
    : QObject(window), campaign_(campaign), ui_(ui), window_(window) {}

void Inbox::receive(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (!paths.isEmpty()) {
        receiveFiles(paths);
        return;
    }
    const Result<Message> message = pastedMessage(data.text(), data.html());
    if (!message || message->text.trimmed().isEmpty()) {
        showProblems(window_, message ? Problems{error(tr("There is no text to paste. Copy a player's message first."))}
                                      : message.problems());
        return;
    }
    queue_ << *message;
    next();
}

void Inbox::receiveFiles(const QStringList& paths) {
    Problems unread;
    for (const QString& path : paths) {
        Result<Message> message = readMessageFile(path, campaign_.turn());
        if (const QStringList tabs = message.problems().value(0).candidates; !message && !tabs.isEmpty()) {
            bool chosen = false;
            const QString tab = QInputDialog::getItem(window_, QFileInfo(path).fileName(),
                                                      tr("Which tab should be read?"), tabs, 0, false, &chosen);
            if (!chosen)
                continue;
            message = readMessageFile(path, campaign_.turn(), tab);
        }
        if (message) {
            message->source = QFileInfo(path).fileName();
            queue_ << *message;
        } else {
            unread += message.problems();
        }
    }
    next();
    if (!unread.isEmpty())
        showProblems(window_, unread);
}

void Inbox::next() {
    // Fleets go first, since orders make no sense without them.
    std::ranges::stable_partition(queue_, [&](const Message& it) {
        return queue_.size() > 1 && identify(campaign_, it).kind == Guess::Kind::Fleet;
    });
    while (openDialogs_ == 0 && !(items_.isEmpty() && queue_.isEmpty())) {
        if (items_.isEmpty())
            route(queue_.takeFirst());
        else
            settle(items_.takeFirst());
    }
    if (openDialogs_ == 0 && !newcomers_.isEmpty())
        waitFor(newHandlesDialog(campaign_, std::exchange(newcomers_, {}), window_));
    if (!summaries_.isEmpty())
        Q_EMIT filed(std::exchange(summaries_, {}).join(' '));
}

void Inbox::route(const Message& message) {
    const Result<QList<InboxItem>> items = sortMessage(campaign_, message);
    const Result<QList<int>> seats = items ? fileOrders(campaign_, *items) : items.problems();
    if (!seats || items->isEmpty()) {
        showProblems(window_, seats ? items.problems() : seats.problems());
        return;
    }
    for (const InboxItem& item : *items) {
        if (item.isHeld() || item.kind == Guess::Kind::Fleet)
            items_ << item;
        else
            noteFiled(item.delivery.seat);
        if (!item.isHeld() && !item.newHandle.isEmpty())
            newcomers_ << item;
    }
    for (const Problem& passedOver : items.problems())
        summaries_ << passedOver.text;
}

void Inbox::settle(const InboxItem& item) {
    if (item.isHeld() && item.kind == Guess::Kind::Orders && isRefusedInDoubt(*campaign_.now(), item.delivery))
        waitFor(ui_.ordersWizard(campaign_, item.delivery, window_));
    else if (item.isHeld() || !file(item))
        waitFor(inboxQuestion(campaign_, item, window_, [this](const InboxItem& answer) { return file(answer); }));
}

Status Inbox::file(const InboxItem& item) {
    const Delivery& delivery = item.delivery;
    // Always through the wizard, since some cards can be played only with the list.
    if (item.kind == Guess::Kind::Fleet) {
        waitFor(ui_.fleetWizard(campaign_, delivery.seat, delivery.messages.first(), window_));
        return done;
    }
    if (const Result<QList<int>> seats = fileOrders(campaign_, {item}); !seats)
        return seats.problems();
    noteFiled(delivery.seat);
    return done;
}

void Inbox::noteFiled(int seat) {
    summaries_ << fill(tr("Orders of %1: %2."), campaign_.standing().seats[seat].name,
                       sheetStatus(campaign_, seat, QDateTime::currentDateTimeUtc()));
}

void Inbox::waitFor(QDialog* dialog) {
    ++openDialogs_;
    connect(dialog, &QDialog::finished, this, [this] {
        --openDialogs_;
        next();
    });
    showDialog(dialog);
}

} // namespace flagplot
