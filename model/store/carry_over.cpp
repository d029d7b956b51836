#include "model/store/carry_over.h"

#include "model/core/text.h"
#include "model/store/revision_rows.h"

#include <QSet>

namespace flagplot {

bool carryOver(const Tables& source, const Tables& target) {
    // One unreadable row should not cost the others.
    bool isWhole = true;
    const auto forEachMissing = [&](const QString& sql, const std::function<void(const Row&)>& carry) {
        QSet<QStringList> known;
        for (const Row& row : target.database().rows(sql))
            known << QVariant(row).toStringList();
        isWhole &= survives([&] {
            for (const Row& row : source.database().rows(sql))
                if (!known.contains(QVariant(row).toStringList()))
                    isWhole &= survives([&] { carry(row); });
        });
    };

    for (const StoredTable& table : stored::all)
        if (table.outlastsRestore)
            forEachMissing(fill("SELECT DISTINCT %1 FROM %2", table.key, table.name),
                           [&](const Row& key) { target.write(table, key, source.rows(table, key)); });

    forEachMissing("SELECT turn, made_at FROM revisions WHERE action = 'resolve'", [&](const Row& name) {
        for (const Revision& it : revisionsWhere(source, "turn = ? AND made_at = ? AND action = 'resolve'", name))
            addRevision(target, {.turn = it.turn, .action = it.action, .details = it.details, .madeAt = it.madeAt},
                        eventsOf(source, it.id));
    });

    // These begin with the id of a revision, which has another in the target.
    for (const StoredTable& table : {stored::publications, stored::seen}) {
        const QString sql =
            "SELECT it.turn, r.turn, action, made_at FROM %1 AS it JOIN revisions AS r ON id = revision";
        forEachMissing(fill(sql, table.name), [&](const Row& name) {
            const auto idIn = [&](const Tables& copy) {
                return copy.database().value("SELECT id FROM revisions WHERE turn = ? AND action = ? AND made_at = ?",
                                             name.mid(1));
            };
            for (const Row& row : source.rows(table, name.first(1)))
                if (row.first() == idIn(source) && idIn(target).isValid())
                    target.write(table, name.first(1), {Row{idIn(target)} + row.mid(1)});
        });
    }
    return isWhole;
}

} // namespace flagplot
