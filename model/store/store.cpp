#include "model/store/store.h"

#include "model/core/text.h"
#include "model/store/schema.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

namespace flagplot {
namespace {

constexpr auto revisionColumns = "id, parent, live, turn, action, details, made_at";
constexpr int afterRevisionColumns = 7;

QString compact(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject objectIn(const QVariant& text) {
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

QString stamp(const QDateTime& time) {
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QString hashOf(const QByteArray& body) {
    return QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex();
}

StoreError damaged() {
    return {Text::tr("This campaign file is damaged.")};
}

Revision revisionIn(const QSqlQuery& row) {
    return {row.value(0).toLongLong(),
            row.value(1).toLongLong(),
            row.value(2).toBool(),
            row.value(3).toInt(),
            row.value(4).toString(),
            objectIn(row.value(5)),
            QDateTime::fromString(row.value(6).toString(), Qt::ISODateWithMs)};
}

/// A read that fails halfway must not pass for a short result.
template <class Read>
auto rowsOf(QSqlQuery query, Read read) {
    QList<decltype(read(query))> rows;
    while (query.next())
        rows << read(query);
    if (query.lastError().isValid())
        throw damaged();
    return rows;
}

/// Absolute, so that SQLite takes no name for a URI or for ":memory:".
QString checked(const QString& path) {
    requireCampaignFile(path);
    return QFileInfo(path).absoluteFilePath();
}

} // namespace

Store::Store(const QString& path) : database_(checked(path)) {}

Store::Store(const QString& path, Unchecked /*unused*/) : database_(path) {}

void Store::create(const QString& path, const QString& game, const QByteArray& secret, const QList<Commit>& commits) {
    const QFileInfo target(path);
    if (target.exists() || target.isSymLink())
        throw StoreError{Text::tr("This file already exists, and is never overwritten. Choose another name.")};
    if (!QFileInfo(target.absolutePath()).isDir())
        throw StoreError{Text::tr("Its folder does not exist.")};
    const QString draft = target.absolutePath() + "/." + QUuid::createUuid().toString(QUuid::Id128) + ".tmp";
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    {
        Store store(draft, Unchecked{});
        store.database_.transact([&] {
            createSchema(store.database_);
            store.database_.run("INSERT INTO campaign (id, game, secret) VALUES (1, ?, ?)", {game, secret});
            for (const Commit& commit : commits)
                store.append(commit);
        });
    }
    if (QFile file(draft); !file.rename(path))
        throw StoreError{fill(Text::tr("It cannot be written: %1."), file.errorString())};
}

QString Store::game() const {
    return database_.value("SELECT game FROM campaign").toString();
}

QByteArray Store::secret() const {
    return database_.value("SELECT secret FROM campaign").toByteArray();
}

RevisionId Store::head() const {
    return database_.value("SELECT head FROM campaign").toLongLong();
}

void Store::requireHead(RevisionId expected) const {
    if (head() != expected)
        throw StoreError{Text::tr("Another program has just changed this campaign. Look at it, and try again.")};
}

void Store::commit(RevisionId expectedHead, const Commit& commit) {
    database_.transact([&] {
        requireHead(expectedHead);
        append(commit);
    });
}

QString Store::keep(const QByteArray& body) {
    QString hash = hashOf(body);
    database_.run("INSERT OR IGNORE INTO documents VALUES (?, coalesce(?, x''))", {hash, body});
    return hash;
}

void Store::append(const Commit& commit) {
    const RevisionId parent = head();
    const RevisionId id =
        database_
            .run("INSERT INTO revisions VALUES (NULL, nullif(?, 0), 1, ?, ?, ?, nullif(?, ''), ?)",
                 {parent, commit.turn, commit.action, compact(commit.details),
                  commit.record.isEmpty() ? QString() : keep(commit.record), stamp(QDateTime::currentDateTimeUtc())})
            .lastInsertId()
            .toLongLong();
    database_.run("INSERT INTO revision_documents SELECT ?, name, hash FROM revision_documents WHERE revision = ?",
                  {id, parent});
    for (const auto& [name, body] : commit.documents)
        database_.run("REPLACE INTO revision_documents VALUES (?, ?, ?)", {id, name, keep(body)});

    QList<QVariantList> events;
    QList<QVariantList> rolls;
    for (const Event& event : commit.events) {
        const qsizetype number = events.size();
        events.append({id, number, event.code, event.ruling, event.audience, compact(event.arguments)});
        if (!event.faces.isEmpty())
            rolls.append(
                {id, number, event.label.purpose, event.label.roller, event.label.target, facesText(event.faces)});
    }
    database_.runEach("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", events);
    database_.runEach("INSERT INTO rolls VALUES (?, ?, ?, ?, ?, ?)", rolls);
    QList<QVariantList> summaries;
    for (const Summary& summary : commit.summaries)
        summaries.append({id, summary.kind, summary.seat, compact(summary.facts)});
    database_.runEach("INSERT INTO summaries VALUES (?, ?, ?, ?)", summaries);

    if (commit.message) {
        const auto& [seat, message] = *commit.message;
        database_.run("INSERT INTO messages VALUES (?, ?, ?, ?, ?)",
                      {id, seat, message.source, message.text, message.original});
    }
    if (!commit.salt.isEmpty())
        database_.run("INSERT OR IGNORE INTO salts VALUES (?, ?)", {commit.turn, commit.salt});
    database_.run("UPDATE campaign SET head = ?", {id});
}

void Store::moveHead(RevisionId expectedHead, const Revision& to) {
    database_.transact([&] {
        requireHead(expectedHead);
        const bool forward = to.parent == expectedHead;
        database_.run("UPDATE revisions SET live = ? WHERE id = ?", {forward, forward ? to.id : expectedHead});
        database_.run("UPDATE campaign SET head = ?", {to.id});
    });
}

QList<Revision> Store::revisionsWhere(const QString& condition, const QVariantList& values) const {
    return rowsOf(
        database_.run(fill("SELECT %1 FROM revisions WHERE %2 ORDER BY id", revisionColumns, condition), values),
        revisionIn);
}

Revision Store::revision(RevisionId id) const {
    return revisionsWhere("id = ?", {id}).value(0);
}

Revision Store::childOf(RevisionId id) const {
    return revisionsWhere("id = (SELECT max(id) FROM revisions WHERE parent = ?)", {id}).value(0);
}

QList<Revision> Store::allRevisions() const {
    return revisionsWhere("1", {});
}

QList<Revision> Store::revisionsOfTurn(int turn) const {
    return revisionsWhere("turn = ? AND live = 1", {turn});
}

QByteArray Store::body(const QVariant& hash) const {
    if (hash.isNull())
        return {};
    QByteArray body = database_.value("SELECT body FROM documents WHERE hash = ?", {hash}).toByteArray();
    if (hashOf(body) != hash.toString())
        throw damaged();
    return body;
}

QByteArray Store::document(RevisionId id, const QString& name) const {
    return body(database_.value("SELECT hash FROM revision_documents WHERE revision = ? AND name = ?", {id, name}));
}

QByteArray Store::record(RevisionId id) const {
    return body(database_.value("SELECT record FROM revisions WHERE id = ?", {id}));
}

Events Store::events(RevisionId id) const {
    return rowsOf(database_.run("SELECT code, ruling, arguments, purpose, roller, target, faces, audience FROM events "
                                "LEFT JOIN rolls USING (revision, number) WHERE revision = ? ORDER BY number",
                                {id}),
                  [](const QSqlQuery& row) {
                      return Event{row.value(0).toString(),
                                   row.value(1).toString(),
                                   objectIn(row.value(2)),
                                   {row.value(3).toString(), row.value(4).toString(), row.value(5).toString()},
                                   parseFaces(row.value(6).toString()).value_or(QList<int>()),
                                   row.value(7).toInt()};
                  });
}

QList<StoredMessage> Store::messagesOfTurn(int turn) const {
    const QString sql = "SELECT %1, seat, text, source, original FROM revisions JOIN messages ON revision = id WHERE "
                        "turn = ? ORDER BY id";
    return rowsOf(database_.run(fill(sql, revisionColumns), {turn}), [](const QSqlQuery& row) {
        const auto column = [&](int index) { return row.value(afterRevisionColumns + index); };
        return StoredMessage{
            revisionIn(row), column(0).toInt(), {column(1).toString(), column(2).toString(), column(3).toByteArray()}};
    });
}

QList<std::pair<Revision, Summary>> Store::summaries(const QString& kind) const {
    const QString sql = "SELECT %1, seat, facts FROM summaries JOIN revisions ON revision = id WHERE kind = ? AND live "
                        "= 1 ORDER BY id, seat";
    return rowsOf(database_.run(fill(sql, revisionColumns), {kind}), [&](const QSqlQuery& row) {
        return std::pair{revisionIn(row), Summary{kind, row.value(afterRevisionColumns).toInt(),
                                                  objectIn(row.value(afterRevisionColumns + 1))}};
    });
}

QString Store::salt(int turn) const {
    return database_.value("SELECT salt FROM salts WHERE turn = ?", {turn}).toString();
}

void Store::publish(int turn, const Publication& publication) {
    database_.transact([&] {
        database_.run("INSERT OR IGNORE INTO publications VALUES (?, ?, ?)",
                      {publication.revision, turn, stamp(publication.at)});
    });
}

QList<Publication> Store::publications(int turn) const {
    return rowsOf(
        database_.run("SELECT revision, published_at FROM publications WHERE turn = ? ORDER BY published_at", {turn}),
        [](const QSqlQuery& row) {
            return Publication{row.value(0).toLongLong(),
                               QDateTime::fromString(row.value(1).toString(), Qt::ISODateWithMs)};
        });
}

} // namespace flagplot
