#pragma once

#include "model/store/disk.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>

namespace flagplot {

/// Thrown by the store, and turned into a problem by the campaign. Nothing has been changed.
struct StoreError {
    QString text;
    /// The file is damaged, missing or no campaign at all, so that a backup would help.
    bool isLoss = false;
};

StoreError readOnly();
StoreError unwritable(const QString& cause);
StoreError damaged();
/// False if the work meets a file that is damaged or missing. Any other failure is thrown on.
bool survives(const std::function<void()>& work);

/// One SQLite connection. Every failure throws a StoreError in words that a GM can act on.
class Database {
public:
    enum class Access : quint8 {
        Write,
        Read,
        /// Reads what it can of a file that has been cut short.
        Salvage,
        /// The same, for the header alone: it takes no lock, and plays back no journal.
        Peek
    };

    /// How long a connection waits for another program's lock.
    static inline std::chrono::milliseconds patience{5000};

    explicit Database(const QString& path, Access access = Access::Write);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    [[nodiscard]] const QString& path() const { return path_; }

    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const; // NOLINT(modernize-use-nodiscard)
    /// The first column of the first row, or an invalid value.
    [[nodiscard]] QVariant value(const QString& sql, const QVariantList& values = {}) const;
    /// A read that fails halfway throws, and so never passes for a short result.
    void forEachRow(const QString& sql, const QVariantList& values,
                    const std::function<void(const QSqlQuery&)>& read) const;
    [[nodiscard]] QList<QVariantList> rows(const QString& sql, const QVariantList& values = {}) const;
    /// One statement, for each of many rows.
    void runEach(const QString& sql, const QList<QVariantList>& rows) const;
    /// All of it or none, holding the write lock from the start. Meanwhile no thread may open the file with
    /// a QFile: closing that would drop the lock.
    void transact(const std::function<void()>& work) const;
    /// No other program's change comes between these reads.
    void readTogether(const std::function<void()>& work) const;

private:
    [[nodiscard]] QSqlQuery prepared(const QString& sql) const;
    void execute(QSqlQuery& query, const QVariantList& values) const;
    void within(const QString& begin, const std::function<void()>& work) const;

    QString path_;
    QString connection_;
    FileIdentity identity_;
};

} // namespace flagplot
