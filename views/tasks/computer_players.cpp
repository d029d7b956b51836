#include "views/tasks/computer_players.h"

#include "model/campaign/computer_seats.h"
#include "model/campaign/resolution.h"
#include "model/core/text.h"
#include "views/tasks/task.h"
#include "views/widgets/widgets.h"

#include <QTimer>

namespace flagplot {

bool mayPlayAgain(const Campaign& campaign, QWidget* parent) {
    return !campaign.now()->wasSeen() || confirm(parent,
                                                 fill(Text::tr("Players have already seen turn %1. If it is played "
                                                               "again, its dice are kept, and the report says so."),
                                                      campaign.turn()),
                                                 Text::tr("Play It Again"));
}

ComputerPlayers::ComputerPlayers(CampaignViewModel& viewModel, QWidget& window)
    : viewModel_(viewModel), campaign_(viewModel.campaign()), window_(window), timer_(new QTimer(this)) {
    // Long enough to see the move before.
    timer_->setInterval(std::chrono::milliseconds(campaign_.standing().mover == everyone ? 100 : 350));
    connect(timer_, &QTimer::timeout, this, &ComputerPlayers::think);
    connect(&campaign_, &Campaign::changed, this, [this] {
        ++changes_;
        holdWhileUndone();
    });
    connect(&viewModel, &CampaignViewModel::computerPausedChanged, this, [this] {
        held_ = false;
        timer_->start();
    });
    holdWhileUndone();
}

/// While anything can be redone, a sheet of the computer's would take its place. Who undid it, and when, is no matter.
void ComputerPlayers::holdWhileUndone() {
    const bool isUndone = !campaign_.now()->redoText.isEmpty() && !campaign_.details().computers.isEmpty();
    if (isUndone ? !viewModel_.isComputerPaused() : held_) {
        viewModel_.setComputerPaused(isUndone);
        held_ = isUndone;
    }
    timer_->start();
}

void ComputerPlayers::think() {
    const QList<int> due = computersDue(campaign_);
    if (viewModel_.isComputerPaused() || due.isEmpty())
        timer_->stop();
    // Nothing changes from under an open dialog.
    if (!timer_->isActive() || thinking_ || Task::isBusy(window_))
        return;
    thinking_ = Task::start(
        this, [write = computerSheet(campaign_, due.first())](Progress&) { return Result(write()); },
        [this, seat = due.first(), seen = changes_](const Result<QString>& sheet) {
            if (sheet && seen == changes_ && !viewModel_.isComputerPaused() && !Task::isBusy(window_))
                act(seat, *sheet);
        });
}

void ComputerPlayers::act(int seat, const QString& sheet) {
    const Standing& standing = campaign_.standing();
    const bool moves = standing.mover == seat && !standing.seats[seat].needsFleet;
    if (moves && !mayPlayAgain(campaign_, &window_)) {
        viewModel_.setComputerPaused(true);
        return;
    }
    const Status status =
        moves ? playMove(campaign_, seat, {.text = sheet}) : fileComputerSheet(campaign_, seat, sheet);
    if (!status) {
        viewModel_.setComputerPaused(true);
        Q_EMIT failed(status.problems());
    }
}

} // namespace flagplot
