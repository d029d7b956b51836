#pragma once

#include "model/games/close_quarters/computer/forecast.h"
#include "model/games/close_quarters/position.h"
#include "views/game/game_campaign.h"

#include <QDialog>

class QLabel;

class QSpinBox;

namespace flagplot {
class BoardView;
class Task;
class TaskBar;
class TableView;
} // namespace flagplot

namespace flagplot::cq {

/// What the sheets now in are likely to bring. It starts as it opens, and changes nothing.
class ForecastDialog final : public QDialog {
    Q_OBJECT

public:
    ForecastDialog(GameCampaign<Position> campaign, QWidget* parent);

private:
    Task* run();
    void showForecast(const Result<Forecast>& forecast);

    GameCampaign<Position> campaign_;

    BoardView* board_;
    TableView* players_;
    TableView* units_;
    QSpinBox* runs_;
    QSpinBox* seed_;
    QLabel* key_;
    QLabel* status_;
    TaskBar* bar_;
};

} // namespace flagplot::cq
