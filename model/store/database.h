#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace flagplot {

/// Thrown by the store, and turned into a problem by the campaign. Nothing has been changed.
struct StoreError {
    QString text;
};

/// One SQLite connection. Every failure throws a StoreError in words that a GM can act on.
class Database {
public:
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const; // NOLINT(modernize-use-nodiscard)
    /// The first column of the first row, or an invalid value.
    [[nodiscard]] QVariant value(const QString& sql, const QVariantList& values = {}) const;
    /// One statement, for each of many rows.
    void runEach(const QString& sql, const QList<QVariantList>& rows) const;
    /// All of it or none, holding the write lock from the start.
    void transact(const std::function<void()>& work) const;

private:
    [[nodiscard]] QSqlQuery prepared(const QString& sql) const;

    QString connection_;
};

} // namespace flagplot
