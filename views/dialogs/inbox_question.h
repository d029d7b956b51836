#pragma once

#include "model/campaign/campaign.h"

class QDialog;
class QWidget;

namespace flagplot {

struct InboxAnswer {
    int seat = 0;
    bool isFleet = false;
    Filing filing = Filing::Replace;
    /// With the GM's corrections.
    Message message;
};

/// Shows a message, and what filing it would change, and asks whose and what it is.
QDialog* inboxQuestion(Campaign& campaign, const Message& message, const Guess& guess, QWidget* parent,
                       const std::function<Status(const InboxAnswer&)>& file);

} // namespace flagplot
