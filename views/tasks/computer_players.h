#pragma once

#include "model/tables/campaign_view_model.h"

#include <QPointer>

class QTimer;
class QWidget;

namespace flagplot {

class Task;

/// Asks first, if players have seen the move that the next one would replace.
bool mayPlayAgain(const Campaign& campaign, QWidget* parent);

/// Has the computer's seats send their sheets, or make their moves, as they fall due. It thinks on another thread.
class ComputerPlayers : public QObject {
    Q_OBJECT

public:
    ComputerPlayers(CampaignViewModel& viewModel, QWidget& window);

Q_SIGNALS:
    void failed(const flagplot::Problems& problems);

private:
    void holdWhileUndone();
    void think();
    void act(int seat, const QString& sheet);

    CampaignViewModel& viewModel_;
    Campaign& campaign_;
    QWidget& window_;
    QTimer* timer_;
    QPointer<Task> thinking_;
    int changes_ = 0;
    bool held_ = false;
};

} // namespace flagplot
