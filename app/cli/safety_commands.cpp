#include "app/cli/commands.h"
#include "model/campaign/backups.h"
#include "model/core/text.h"
#include "views/command_line/call.h"
#include "views/publish/posts.h"

#include <QFileInfo>

namespace flagplot::cli {
namespace {

void listBackups(Call& call) {
    const QList<Backup> backups = backupsOf(call.argument(0));
    if (backups.isEmpty() && !QFileInfo::exists(call.argument(0)))
        call.refuse(from(call.argument(0), {error(Text::tr("There is no such file."))}));
    if (!call.has("json")) {
        call.print(backups.isEmpty() ? Text::tr("This campaign has no backups.") : plainText(backupsTable(backups)));
        return;
    }
    QJsonArray list;
    for (const Backup& backup : backups)
        list << QJsonObject{
            {"number", backup.number},     {"turn", backup.turn},   {"made_at", backup.madeAt.toString(Qt::ISODate)},
            {"occasion", backup.occasion}, {"bytes", backup.bytes}, {"path", backup.path}};
    call.print(QJsonObject{{"backups", list}});
}

void restore(Call& call) {
    if (call.has("backup") == call.has("record"))
        call.misuse(Text::tr("Give either --backup or --record."));
    const int number = call.number("backup", 1, std::numeric_limits<int>::max(), 0);
    call.print(call.has("record") ? call.take(restoreRecord(call.argument(0), call.text("record")))
                                  : call.take(restoreBackup(call.argument(0), number)).join('\n'));
}

void check(Call& call) {
    call.print(call.take(checkCampaignFile(call.argument(0))));
}

} // namespace

QList<Command> safetyCommands() {
    return {
        {"backups", "CAMPAIGN [--json]", Text::tr("List a campaign's backups, newest first."), listBackups},
        {"restore", "CAMPAIGN [--backup N] [--record RECORD]",
         Text::tr("Go back to a backup, after keeping the file as it is; or take a lost turn's dice from its record."),
         restore},
        {"check", "CAMPAIGN", Text::tr("Read the whole file, and say whether it is sound."), check},
    };
}

} // namespace flagplot::cli
