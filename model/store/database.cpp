#include "model/store/database.h"

#include "model/core/text.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

namespace flagplot {
namespace {

StoreError explained(const QSqlError& error) {
    constexpr int general = 1;
    constexpr int busy = 5;
    constexpr int notWritable = 8;
    constexpr int inputOrOutput = 10;
    constexpr int corrupt = 11;
    constexpr int full = 13;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() % 256;
    switch (code) {
    case busy:
        return {Text::tr("Another program has this campaign locked. Try again in a moment.")};
    case notWritable:
        return readOnly();
    case inputOrOutput:
        return {Text::tr("The disk could not be written or read. It may be full, past a quota or failing.")};
    case full:
        return {Text::tr("The disk is full. Make room, and try again.")};
    case corrupt:
    case notADatabase:
        return damaged();
    default:
        break;
    }
    // Our statements are sound, so one that makes no sense to SQLite has met a table that is not as it should be.
    return {fill(Text::tr("The campaign file cannot be used: %1."), error.databaseText()), code == general};
}

QString immutableUri(const QString& path) {
    return (path.startsWith('/') ? "file://" : "file:///") + path.toUtf8().toPercentEncoding("/:") + "?immutable=1";
}

} // namespace

StoreError readOnly() {
    return {Text::tr("This campaign, or its folder, is read-only.")};
}

StoreError unwritable(const QString& cause) {
    return {fill(Text::tr("It cannot be written: %1."), cause)};
}

StoreError damaged() {
    return {Text::tr("This campaign file is damaged."), true};
}

bool survives(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const StoreError& failure) {
        if (!failure.isLoss)
            throw;
        return false;
    }
}

Database::Database(const QString& path, Access access)
    : path_(realPath(path)), connection_(QUuid::createUuid().toString()) {
    try {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
        database.setDatabaseName(access == Access::Peek ? immutableUri(path_) : path_);
        database.setConnectOptions(fill("QSQLITE_BUSY_TIMEOUT=%1", patience.count()) +
                                   (access == Access::Write ? "" : ";QSQLITE_OPEN_READONLY") +
                                   (access == Access::Peek ? ";QSQLITE_OPEN_URI" : ""));
        if (!database.open())
            throw explained(database.lastError());
        identity_ = identityOf(path_);
        run("PRAGMA trusted_schema = OFF");
        run("PRAGMA cell_size_check = ON");
        if (access == Access::Salvage || access == Access::Peek)
            run("PRAGMA writable_schema = ON");
        if (access != Access::Write)
            return;
        run("PRAGMA foreign_keys = ON");
        // A commit is the deletion of its journal, which only EXTRA waits for. macOS also needs fullfsync.
        run("PRAGMA synchronous = EXTRA");
        run("PRAGMA fullfsync = ON");
    } catch (const StoreError&) {
        QSqlDatabase::removeDatabase(connection_);
        throw;
    }
}

Database::~Database() {
    QSqlDatabase::removeDatabase(connection_);
}

QSqlQuery Database::prepared(const QString& sql) const {
    // Otherwise it would go on with the old file, and take the new one's journal for its own.
    if (identityOf(path_) != identity_)
        throw StoreError{Text::tr("This campaign was moved or replaced while it was open. Open it again.")};
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw explained(query.lastError());
    return query;
}

void Database::execute(QSqlQuery& query, const QVariantList& values) const {
    for (int index = 0; index < values.size(); ++index) {
        // A null string would be stored as NULL.
        const bool blank = values[index].typeId() == QMetaType::QString && values[index].toString().isEmpty();
        query.bindValue(index, blank ? QVariant(QString("")) : values[index]);
    }
    if (!query.exec())
        throw explained(query.lastError());
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = prepared(sql);
    execute(query, values);
    return query;
}

QVariant Database::value(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::forEachRow(const QString& sql, const QVariantList& values,
                          const std::function<void(const QSqlQuery&)>& read) const {
    QSqlQuery query = run(sql, values);
    while (query.next())
        read(query);
    if (query.lastError().isValid())
        throw explained(query.lastError());
}

QList<QVariantList> Database::rows(const QString& sql, const QVariantList& values) const {
    QList<QVariantList> rows;
    forEachRow(sql, values, [&](const QSqlQuery& query) {
        QVariantList& row = rows.emplace_back(query.record().count());
        for (int column = 0; column < row.size(); ++column)
            row[column] = query.value(column);
    });
    return rows;
}

void Database::runEach(const QString& sql, const QList<QVariantList>& rows) const {
    QSqlQuery query = prepared(sql);
    for (const QVariantList& values : rows)
        execute(query, values);
}

void Database::transact(const std::function<void()>& work) const {
    // SQLite would say so only at the first change, after a backup had been made for nothing.
    if (const QFileInfo file(path_); file.exists() && !file.isWritable())
        throw readOnly();
    within("BEGIN IMMEDIATE", work);
}

void Database::readTogether(const std::function<void()>& work) const {
    within("BEGIN", work);
}

void Database::within(const QString& begin, const std::function<void()>& work) const {
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // SQLite may have rolled back already, so a failure here says nothing new.
        QSqlQuery(QSqlDatabase::database(connection_)).exec("ROLLBACK");
        throw;
    }
}

} // namespace flagplot
