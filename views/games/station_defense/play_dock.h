#pragma once

#include "model/tables/campaign_view_model.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace flagplot {
class MapPanel;
}

namespace flagplot::sd {

class MoveBar;

/// Plays move by move: clicks on the main map write the notation, and the notation is what is played.
class PlayDock : public QWidget {
    Q_OBJECT

public:
    PlayDock(CampaignViewModel& viewModel, MapPanel& map);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isOpenToClicks() const;
    void showPosition();
    void showLastMoves();
    void click(Hex cell);
    void readTyped(const QString& text);
    void showMove(const QString& refusal = {});
    void showMarks();
    void play();

    CampaignViewModel& viewModel_;
    MapPanel& map_;
    QLabel* mover_;
    QLabel* situation_;
    QLabel* counts_;
    QLabel* last_;
    QLabel* hint_;
    MoveBar* bar_;
    QLineEdit* notation_;
    QPushButton* play_;
    QCheckBox* atOnce_;
    QWidget* controls_;
    std::optional<Position> shown_;
    Hex pointed_;
    bool menuOpening_ = false;
};

} // namespace flagplot::sd
