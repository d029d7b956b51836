#pragma once

#include "model/campaign/inbox.h"

class QDialog;
class QWidget;

namespace flagplot {

/// Shows a message, and what filing it would change, and asks whose and what it is.
QDialog* inboxQuestion(Campaign& campaign, const InboxItem& item, QWidget* parent,
                       const std::function<Status(const InboxItem&)>& file);

/// Offers to remember the handles that these were filed under.
QDialog* newHandlesDialog(Campaign& campaign, const QList<InboxItem>& filed, QWidget* parent);

} // namespace flagplot
