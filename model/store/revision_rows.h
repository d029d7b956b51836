#pragma once

#include "model/game/event.h"
#include "model/store/tables.h"

#include <QDateTime>

/// A revision and its events, to and from the rows of any copy of a campaign.
namespace flagplot {

using RevisionId = qint64;

struct Revision {
    /// Zero for none.
    RevisionId id = 0;
    RevisionId parent = 0;
    /// The head, or one of its ancestors.
    bool live = false;
    /// The turn that was about to be played when it was made.
    int turn = 0;
    QString action;
    QJsonObject details;
    /// The hash of a document of this revision alone, or null.
    QVariant record;
    /// A restore reuses ids, so this is what names it in every copy.
    QDateTime madeAt = QDateTime::currentDateTimeUtc();
};

QByteArray toBytes(const QJsonObject& object);
QJsonObject objectIn(const QVariant& text);
QString timeText(const QDateTime& time);
QDateTime timeIn(const QVariant& text);

/// Oldest first.
QList<Revision> revisionsWhere(const Tables& tables, const QString& condition, const Row& values = {});
Events eventsOf(const Tables& tables, RevisionId id);
/// Gives its new id.
RevisionId addRevision(const Tables& tables, const Revision& revision, const Events& events);

} // namespace flagplot
