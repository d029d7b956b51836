#include "views/dialogs/inbox.h"

#include "model/campaign/inbox.h"
#include "model/core/text.h"
#include "model/reading/received.h"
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
    const Result<Message> message = pastedMessage(data.text());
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
    while (openDialogs_ == 0 && !queue_.isEmpty())
        route(queue_.takeFirst());
    if (!summaries_.isEmpty())
        Q_EMIT filed(std::exchange(summaries_, {}).join(' '));
}

void Inbox::route(const Message& message) {
    const Guess guess = identify(campaign_, message);
    const int seat = guess.seats.size() == 1 ? guess.seats.first() : -1;
    if (seat >= 0 && guess.kind == Guess::Kind::Fleet && campaign_.standing().seats[seat].needsFleet)
        fileFleet(seat, message);
    else if (seat < 0 || guess.kind != Guess::Kind::Orders || campaign_.sheet(seat).isIn() ||
             !fileOrders(seat, message, Filing::Replace, false))
        ask(message, guess);
}

void Inbox::ask(const Message& message, const Guess& guess) {
    waitFor(inboxQuestion(campaign_, message, guess, window_, [this](const InboxAnswer& answer) -> Status {
        if (!answer.isFleet)
            return fileOrders(answer.seat, answer.message, answer.filing, true);
        fileFleet(answer.seat, answer.message);
        return done;
    }));
}

/// Always through the wizard, since some cards can be played only with the list.
void Inbox::fileFleet(int seat, const Message& message) {
    waitFor(ui_.fleetWizard(campaign_, seat, message, window_));
}

Status Inbox::fileOrders(int seat, const Message& message, Filing filing, bool anyway) {
    if (const Result<SheetCheck> check = campaign_.addSheet(seat, message, filing, anyway); !check)
        return check.problems();
    summaries_ << fill(tr("Orders of %1: %2."), campaign_.standing().seats[seat].name,
                       sheetStatus(campaign_, seat, QDateTime::currentDateTimeUtc()));
    return done;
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
