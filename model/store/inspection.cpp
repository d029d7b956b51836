#include "model/store/inspection.h"

#include "model/core/text.h"
#include "model/store/tables.h"

namespace flagplot {
namespace {

QStringList pageFaults(const Database& database) {
    QStringList faults;
    for (const QVariantList& row : database.rows("PRAGMA integrity_check(5)"))
        if (const QString finding = row.first().toString(); finding != "ok")
            faults << fill(Text::tr("SQLite reports: %1"), finding.simplified());
    return faults;
}

int changedDocuments(const Database& database) {
    int changed = 0;
    database.forEachRow("SELECT hash, body FROM documents", {}, [&](const QSqlQuery& row) {
        if (hashOf(row.value(1).toByteArray()) != row.value(0).toString())
            ++changed;
    });
    return changed;
}

/// The live revisions are the head and its ancestors, and no others.
bool hasWholeHistory(const Database& database) {
    return database
        .value("WITH RECURSIVE line (id) AS (SELECT head FROM campaign UNION SELECT parent FROM revisions JOIN line "
               "USING (id) WHERE parent NOT NULL) SELECT 1 IN line AND NOT EXISTS (SELECT 1 FROM revisions WHERE live "
               "!= (id IN line))")
        .toBool();
}

} // namespace

QStringList faultsOf(const Database& database) {
    QStringList faults = pageFaults(database);
    if (!faults.isEmpty())
        return faults;
    if (database.value("PRAGMA foreign_key_check").isValid() || !hasWholeHistory(database))
        faults << Text::tr("Part of its history is missing.");
    if (const int changed = changedDocuments(database); changed > 0)
        faults << Text::tr("%n stored document(s) has/have changed.", nullptr, changed);
    if (const auto changed = static_cast<int>(Tables(database).countChanged()); changed > 0)
        faults << Text::tr("%n part(s) of its history has/have changed.", nullptr, changed);
    return faults;
}

void requireSound(const Database& database) {
    if (!faultsOf(database).isEmpty())
        throw damaged();
}

} // namespace flagplot
