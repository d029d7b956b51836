#pragma once

#include "model/campaign/inbox.h"
#include "views/game/game_ui.h"

class QMimeData;

namespace flagplot {

/// Takes whatever is pasted or dropped. Orders that are clear are filed at once; for the rest it asks, one message at a
/// time.
class Inbox : public QObject {
    Q_OBJECT

public:
    Inbox(Campaign& campaign, const GameUi& ui, QWidget* window);

    void receive(const QMimeData& data);
    void receiveFiles(const QStringList& paths);

Q_SIGNALS:
    void filed(const QString& summary);

private:
    void next();
    void route(const Message& message);
    void settle(const InboxItem& item);
    Status file(const InboxItem& item);
    void noteFiled(int seat);
    void waitFor(QDialog* dialog);

    Campaign& campaign_;
    const GameUi& ui_;
    QWidget* window_;
    QList<Message> queue_;
    /// What is left of the message in hand: fleets, and what is held.
    QList<InboxItem> items_;
    /// Those that were filed under a handle which is new.
    QList<InboxItem> newcomers_;
    QStringList summaries_;
    int openDialogs_ = 0;
};

} // namespace flagplot
