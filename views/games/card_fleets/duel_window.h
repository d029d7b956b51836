#pragma once

#include "model/games/card_fleets/referee/lone_duel.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace flagplot {
class ReportView;
}

namespace flagplot::cf {

class CardView;
class FigureFields;

/// Any two cards, or figures typed in: their exact odds, and a duel to watch strike by strike. It changes no campaign.
class DuelWindow : public QDialog {
    Q_OBJECT

public:
    DuelWindow(Cards cards, QWidget* parent);

private:
    struct Corner {
        QComboBox* card = nullptr;
        FigureFields* figures = nullptr;
        CardView* view = nullptr;
    };

    QWidget* makeCorner(int side);
    [[nodiscard]] DuelSide sideAt(int side) const;
    void restart();
    /// Shows the duel as far as that many strikes more.
    void advance(int strikes);
    void showProgress();

    Cards cards_;
    std::array<Corner, 2> corners_;
    LoneDuel duel_;
    /// How many of its rolls are shown.
    qsizetype shown_ = 0;
    bool hasBegun_ = false;
    ReportView* report_;
    QLabel* odds_;
    QLabel* outlook_;
    QPushButton* strike_;
    QPushButton* watch_;
    QPushButton* finish_;
    QTimer* timer_;
};

} // namespace flagplot::cf
