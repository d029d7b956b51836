#pragma once

#include "model/games/card_fleets/position.h"
#include "model/games/card_fleets/reading/deck.h"
#include "views/game/game_campaign.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QSpinBox;

namespace flagplot {
class ProblemList;
class SheetEditor;
} // namespace flagplot

namespace flagplot::cf {

/// One player's deck, by text or by picking cards, with its strength and the handicap (D7).
class DeckWizard : public QDialog {
    Q_OBJECT

public:
    DeckWizard(GameCampaign<Position> campaign, int seat, const Message& received, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    QLayout* makeGallery();
    QLayout* makeHandicap();
    void loadPlayer(int seat);
    void changeCount(int by);
    void reread();
    void showHandicap();
    [[nodiscard]] bool isChanged() const;
    Status save();

    GameCampaign<Position> campaign_;
    Message received_;
    /// With the ratings and the handicap as they are typed.
    Position position_;
    int seat_ = 0;
    QString filed_;
    DeckReading deck_;
    QComboBox* player_;
    QListWidget* gallery_;
    SheetEditor* editor_;
    ProblemList* problems_;
    QProgressBar* meter_;
    QLabel* summary_;
    QComboBox* rated_;
    QSpinBox* rating_;
    QSpinBox* handicap_;
    QLabel* suggestion_;
    QPushButton* apply_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace flagplot::cf
