#include "views/dialogs/drafts.h"

#include "model/campaign/history.h"
#include "model/campaign/unsaved_sheet.h"
#include "model/core/text.h"

#include <QSettings>

namespace flagplot {
namespace {

/// A commitment names one turn of one campaign, wherever its file is moved.
QString keyOf(const Campaign& campaign, int turn, int seat) {
    return fill("drafts/%1-%2", QString(commitmentOf(campaign, turn).toHex().left(16)), seat);
}

} // namespace

QString draftOf(const Campaign& campaign, int seat) {
    return QSettings().value(keyOf(campaign, campaign.turn(), seat)).toString();
}

QString takeOvertakenDraft(const Campaign& campaign, int seat) {
    QSettings settings;
    const QString key = keyOf(campaign, campaign.turn() - 1, seat);
    QString text = settings.value(key).toString();
    settings.remove(key);
    return text.replace(UnsavedSheet::draftSeparator, '\n').trimmed();
}

void setDraft(const Campaign& campaign, int seat, const QString& text) {
    QSettings settings;
    if (text.isEmpty())
        settings.remove(keyOf(campaign, campaign.turn(), seat));
    else
        settings.setValue(keyOf(campaign, campaign.turn(), seat), text);
    settings.sync();
}

} // namespace flagplot
