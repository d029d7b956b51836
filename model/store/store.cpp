#include "model/store/store.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/store/backup_folder.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QUuid>

#include <set>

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

/// The kind of the summary that holds the running totals of another.
QString totalKind(const QString& kind) {
    return "total-" + kind;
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

template <class Read>
auto rowsOf(const Database& database, const QString& sql, const QVariantList& values, Read read) {
    QList<std::invoke_result_t<Read, const QSqlQuery&>> rows;
    database.forEachRow(sql, values, [&](const QSqlQuery& row) { rows << read(row); });
    return rows;
}

QString checked(const QString& path, const Format& format) {
    requireCampaignFile(path, format);
    return path;
}

} // namespace

Store::Store(const QString& path, Format format) : format_(std::move(format)), database_(checked(path, format_)) {
    if (versionOf(database_, format_) == format_.version())
        return;
    try {
        migrate(database_, format_, [&] { thinBackups(path, backUp(database_, occasion::upgrade)); });
    } catch (const StoreError& failure) {
        throw StoreError{fill(Text::tr("This campaign could not be brought up to format %1, and is as it was. %2"),
                              format_.version(), failure.text)};
    }
}

Store::Store(const QString& path, Unchecked /*unused*/) : format_(currentFormat()), database_(path) {}

void Store::create(const QString& path, const QString& game, const QByteArray& secret, const QList<Commit>& commits) {
    const QFileInfo target(path);
    if (target.exists() || target.isSymLink())
        throw StoreError{Text::tr("This file already exists, and is never overwritten. Choose another name.")};
    if (!QFileInfo(target.absolutePath()).isDir())
        throw StoreError{Text::tr("Its folder does not exist.")};
    const Draft draft(target.absolutePath() + "/." + QUuid::createUuid().toString(QUuid::Id128) + ".tmp");
    {
        Store store(draft.path(), Unchecked{});
        createSchema(store.database_, store.format_);
        store.database_.transact([&] {
            store.database_.run("INSERT INTO campaign (id, game, secret) VALUES (1, ?, ?)", {game, secret});
            for (const Commit& commit : commits)
                store.append(commit);
        });
    }
    if (!QFileInfo::exists(path))
        moveJournals(path);
    if (QFile file(draft.path()); !file.rename(path))
        throw unwritable(file.errorString());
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

void Store::write(const std::function<void()>& change) {
    constexpr qint64 quickToInspect = 4 * limits::megabyte;
    database_.transact([&] {
        // A newer Flagplot may have upgraded the file since it was opened.
        versionOf(database_, format_);
        // Writing to a damaged file spreads the damage. In a larger one, the next backup finds it.
        if (!inspected_ && QFileInfo(database_.path()).size() <= quickToInspect &&
            database_.value("PRAGMA quick_check(1)") != "ok")
            throw damaged(database_.path());
        inspected_ = true;
        change();
    });
}

void Store::commit(RevisionId expectedHead, const Commit& commit) {
    write([&] {
        requireHead(expectedHead);
        if (commit.backUpFirst)
            thinBackups(database_.path(), backUp(database_, occasion::resolve));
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
    if (revision(parent).details.contains("redo"))
        database_.run("UPDATE revisions SET details = json_remove(details, '$.redo') WHERE id = ?", {parent});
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
        const int seat = event.audience.isEveryone() ? everyone : std::countr_zero(quint64(event.audience.seats));
        events.append({id, number, event.code, event.ruling, seat, compact(event.arguments)});
        if (!event.faces.isEmpty())
            rolls.append(
                {id, number, event.label.purpose, event.label.roller, event.label.target, facesText(event.faces)});
    }
    database_.runEach("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", events);
    database_.runEach("INSERT INTO rolls VALUES (?, ?, ?, ?, ?, ?)", rolls);
    appendSummaries(id, commit.summaries);

    if (commit.message) {
        const auto& [seat, message] = *commit.message;
        database_.run("INSERT INTO messages VALUES (?, ?, ?, ?, ?)",
                      {id, seat, message.source, message.text, message.original});
    }
    if (!commit.salt.isEmpty())
        database_.run("INSERT OR IGNORE INTO salts VALUES (?, ?)", {commit.turn, commit.salt});
    database_.run("UPDATE campaign SET head = ?", {id});
}

void Store::appendSummaries(RevisionId id, const QList<Summary>& summaries) {
    QList<QVariantList> rows;
    std::set<QString> tallied;
    for (const Summary& summary : summaries) {
        rows.append({id, summary.kind, summary.seat, compact(summary.facts)});
        if (summary.facts.isEmpty())
            tallied.insert(summary.kind);
    }
    const QString insert = "INSERT INTO summaries VALUES (?, ?, ?, ?)";
    database_.runEach(insert, rows);
    for (const QString& kind : tallied)
        database_.run(insert, {id, totalKind(kind), everyone, compact(totals(kind))});
}

void Store::moveHead(RevisionId expectedHead, const Revision& to) {
    write([&] {
        requireHead(expectedHead);
        const bool forward = to.parent == expectedHead;
        database_.run("UPDATE revisions SET live = ? WHERE id = ?", {forward, forward ? to.id : expectedHead});
        database_.run("UPDATE campaign SET head = ?", {to.id});
    });
}

QList<Revision> Store::revisionsWhere(const QString& condition, const QVariantList& values) const {
    return rowsOf(database_, fill("SELECT %1 FROM revisions WHERE %2 ORDER BY id", revisionColumns, condition), values,
                  revisionIn);
}

Revision Store::revision(RevisionId id) const {
    return revisionsWhere("id = ?", {id}).value(0);
}

Revision Store::childOf(RevisionId id) const {
    // A restore can bring back a line that is not the newest.
    if (const Revision noted = revision(revision(id).details.value("redo").toInteger());
        noted.id != 0 && noted.parent == id)
        return noted;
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
        throw damaged(database_.path());
    return body;
}

QByteArray Store::document(RevisionId id, const QString& name) const {
    return body(database_.value("SELECT hash FROM revision_documents WHERE revision = ? AND name = ?", {id, name}));
}

QByteArray Store::record(RevisionId id) const {
    return body(database_.value("SELECT record FROM revisions WHERE id = ?", {id}));
}

Events Store::events(RevisionId id) const {
    return rowsOf(database_,
                  "SELECT code, ruling, arguments, purpose, roller, target, faces, audience FROM events "
                  "LEFT JOIN rolls USING (revision, number) WHERE revision = ? ORDER BY number",
                  {id}, [](const QSqlQuery& row) {
                      return Event{row.value(0).toString(),
                                   row.value(1).toString(),
                                   objectIn(row.value(2)),
                                   {row.value(3).toString(), row.value(4).toString(), row.value(5).toString()},
                                   parseFaces(row.value(6).toString()).value_or(QList<int>()),
                                   Audience::of(row.value(7).toInt())};
                  });
}

QList<StoredMessage> Store::messagesOfTurn(int turn) const {
    const QString sql = "SELECT %1, seat, text, source, original FROM revisions JOIN messages ON revision = id WHERE "
                        "turn = ? ORDER BY id";
    return rowsOf(database_, fill(sql, revisionColumns), {turn}, [](const QSqlQuery& row) {
        const auto column = [&](int index) { return row.value(afterRevisionColumns + index); };
        return StoredMessage{
            revisionIn(row), column(0).toInt(), {column(1).toString(), column(2).toString(), column(3).toByteArray()}};
    });
}

QList<std::pair<Revision, Summary>> Store::summaries(const QString& kind) const {
    const QString sql = "SELECT %1, seat, facts FROM summaries JOIN revisions ON revision = id WHERE kind = ? AND live "
                        "= 1 ORDER BY id, seat";
    return rowsOf(database_, fill(sql, revisionColumns), {kind}, [&](const QSqlQuery& row) {
        return std::pair{revisionIn(row), Summary{kind, row.value(afterRevisionColumns).toInt(),
                                                  objectIn(row.value(afterRevisionColumns + 1))}};
    });
}

/// By seat: the last running totals, and whatever came after them, since a file may have been written without any.
QJsonObject Store::totals(const QString& kind) const {
    const QVariantList last = database_
                                  .rows("SELECT revision, facts FROM summaries JOIN revisions ON revision = id WHERE "
                                        "kind = ? AND live = 1 ORDER BY revision DESC LIMIT 1",
                                        {totalKind(kind)})
                                  .value(0, {0, "{}"});
    QJsonObject totals = objectIn(last[1]);
    database_.forEachRow("SELECT seat, count(*) FROM summaries JOIN revisions ON revision = id WHERE kind = ? AND "
                         "revision > ? AND live = 1 GROUP BY seat",
                         {kind, last[0]}, [&](const QSqlQuery& row) {
                             const QString seat = row.value(0).toString();
                             totals[seat] = totals.value(seat).toInt() + row.value(1).toInt();
                         });
    return totals;
}

QList<int> Store::tally(const QString& kind, qsizetype seats) const {
    const QJsonObject bySeat = totals(kind);
    QList<int> counts;
    while (counts.size() < seats)
        counts << bySeat[QString::number(counts.size())].toInt();
    return counts;
}

QString Store::salt(int turn) const {
    return database_.value("SELECT salt FROM salts WHERE turn = ?", {turn}).toString();
}

void Store::publish(int turn, const Publication& publication) {
    write([&] {
        database_.run("INSERT OR IGNORE INTO publications VALUES (?, ?, ?)",
                      {publication.revision, turn, stamp(publication.at)});
    });
}

QList<Publication> Store::publications(int turn) const {
    return rowsOf(database_, "SELECT revision, published_at FROM publications WHERE turn = ? ORDER BY published_at",
                  {turn}, [](const QSqlQuery& row) {
                      return Publication{row.value(0).toLongLong(),
                                         QDateTime::fromString(row.value(1).toString(), Qt::ISODateWithMs)};
                  });
}

} // namespace flagplot
