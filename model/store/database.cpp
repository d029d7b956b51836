#include "model/store/database.h"

#include "model/core/text.h"

#include <QSqlError>
#include <QUuid>

namespace flagplot {
namespace {

StoreError explained(const QSqlError& error) {
    constexpr int busy = 5;
    constexpr int readOnly = 8;
    constexpr int corrupt = 11;
    constexpr int full = 13;
    constexpr int notADatabase = 26;
    switch (error.nativeErrorCode().toInt() % 256) {
    case busy:
        return {Text::tr("Another program has this campaign locked. Try again in a moment.")};
    case readOnly:
        return {Text::tr("This campaign, or its folder, is read-only.")};
    case full:
        return {Text::tr("The disk is full. Make room, and try again.")};
    case corrupt:
    case notADatabase:
        return {Text::tr("This campaign file is damaged.")};
    default:
        return {fill(Text::tr("The campaign file cannot be used: %1."), error.databaseText())};
    }
}

void execute(QSqlQuery& query, const QVariantList& values) {
    for (int index = 0; index < values.size(); ++index) {
        // A null string would be stored as NULL.
        const bool blank = values[index].typeId() == QMetaType::QString && values[index].toString().isEmpty();
        query.bindValue(index, blank ? QVariant(QString("")) : values[index]);
    }
    if (!query.exec())
        throw explained(query.lastError());
}

} // namespace

Database::Database(const QString& path) : connection_(QUuid::createUuid().toString()) {
    try {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
        database.setDatabaseName(path);
        if (!database.open())
            throw explained(database.lastError());
        run("PRAGMA foreign_keys = ON");
        run("PRAGMA synchronous = FULL");
        run("PRAGMA trusted_schema = OFF");
    } catch (const StoreError&) {
        QSqlDatabase::removeDatabase(connection_);
        throw;
    }
}

Database::~Database() {
    QSqlDatabase::removeDatabase(connection_);
}

QSqlQuery Database::prepared(const QString& sql) const {
    QSqlQuery query(QSqlDatabase::database(connection_));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw explained(query.lastError());
    return query;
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

void Database::runEach(const QString& sql, const QList<QVariantList>& rows) const {
    QSqlQuery query = prepared(sql);
    for (const QVariantList& values : rows)
        execute(query, values);
}

void Database::transact(const std::function<void()>& work) const {
    run("BEGIN IMMEDIATE");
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
