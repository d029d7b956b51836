#pragma once

#include "model/games/close_quarters/computer/forecast.h"
#include "model/games/close_quarters/position.h"
#include "views/game/game_campaign.h"

#include <QDialog>
#include <QPointer>

class QLabel;
class QProgressBar;
class QSpinBox;

namespace flagplot {
class BoardView;
class Job;
class TableView;
} // namespace flagplot

namespace flagplot::cq {

/// What the sheets now in are likely to bring. It starts as it opens, and changes nothing.
class ForecastDialog final : public QDialog {
    Q_OBJECT

public:
    ForecastDialog(GameCampaign<Position> campaign, QWidget* parent);

private:
    void run();
    void showForecast(const Result<Forecast>& forecast);
    void showRunning(bool running);

    GameCampaign<Position> campaign_;
    QPointer<Job> job_;
    BoardView* board_;
    TableView* players_;
    TableView* units_;
    QSpinBox* runs_;
    QSpinBox* seed_;
    QLabel* key_;
    QLabel* status_;
    QProgressBar* bar_;
    QPushButton* run_;
    QPushButton* cancel_;
};

} // namespace flagplot::cq
