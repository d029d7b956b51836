#pragma once

#include "model/game/game.h"
#include "model/store/schema.h"

#include <QDateTime>

namespace flagplot {

using RevisionId = qint64;
using Documents = std::map<QString, QByteArray>;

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
    QDateTime madeAt;
};

struct StoredMessage {
    Revision revision;
    int seat = 0;
    Message message;
};

/// All that one change writes.
struct Commit {
    int turn = 0;
    QString action;
    QJsonObject details;
    /// Those that changed. The others are inherited from the parent.
    Documents documents;
    /// A document of this revision alone.
    QByteArray record;
    Events events;
    QList<Summary> summaries;
    std::optional<std::pair<int, Message>> message;
    /// Kept for the turn, whatever is undone.
    QString salt;
    /// The file is backed up before this is written.
    bool backUpFirst = false;
};

struct Publication {
    RevisionId revision = 0;
    QDateTime at;
};

/// The campaign file: a tree of revisions, with a head. It knows no game. Failures throw StoreError.
class Store {
public:
    /// A file in an older format is backed up, and brought up to date.
    explicit Store(const QString& path, Format format = currentFormat());
    /// The file appears whole or not at all, and never in place of another.
    static void create(const QString& path, const QString& game, const QByteArray& secret,
                       const QList<Commit>& commits);

    [[nodiscard]] QString game() const;
    [[nodiscard]] QByteArray secret() const;
    [[nodiscard]] RevisionId head() const;

    /// No other program's change comes between the reads that this work makes.
    void readTogether(const std::function<void()>& work) const { database_.readTogether(work); }

    /// These refuse unless the head is the one expected.
    void commit(RevisionId expectedHead, const Commit& commit);
    void moveHead(RevisionId expectedHead, const Revision& to);

    [[nodiscard]] Revision revision(RevisionId id) const;
    /// The newest child, which redo goes to.
    [[nodiscard]] Revision childOf(RevisionId id) const;
    [[nodiscard]] QList<Revision> allRevisions() const;
    /// The live ones, oldest first.
    [[nodiscard]] QList<Revision> revisionsOfTurn(int turn) const;
    [[nodiscard]] QByteArray document(RevisionId id, const QString& name) const;
    [[nodiscard]] QByteArray record(RevisionId id) const;
    [[nodiscard]] Events events(RevisionId id) const;
    /// Undone ones too, oldest first.
    [[nodiscard]] QList<StoredMessage> messagesOfTurn(int turn) const;
    /// The live ones, each with its revision.
    [[nodiscard]] QList<std::pair<Revision, Summary>> summaries(const QString& kind) const;
    /// How many live summaries of a kind without facts each seat has. It takes no longer in a long campaign.
    [[nodiscard]] QList<int> tally(const QString& kind, qsizetype seats) const;
    [[nodiscard]] QString salt(int turn) const;

    /// Publishing cannot be undone, so it is no revision.
    void publish(int turn, const Publication& publication);
    /// Oldest first.
    [[nodiscard]] QList<Publication> publications(int turn) const;

private:
    struct Unchecked {};
    Store(const QString& path, Unchecked /*unused*/);
    void write(const std::function<void()>& change);
    void requireHead(RevisionId expected) const;
    void append(const Commit& commit);
    void appendSummaries(RevisionId id, const QList<Summary>& summaries);
    [[nodiscard]] QJsonObject totals(const QString& kind) const;
    QString keep(const QByteArray& body);
    [[nodiscard]] QByteArray body(const QVariant& hash) const;
    [[nodiscard]] QList<Revision> revisionsWhere(const QString& condition, const QVariantList& values) const;

    Format format_;
    Database database_;
    bool inspected_ = false;
};

} // namespace flagplot
