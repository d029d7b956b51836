#pragma once

#include "model/campaign/campaign.h"
#include "model/games/close_quarters/sheet_check.h"
#include "views/games/close_quarters/order_clicks.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QLabel;
class QMenu;

namespace flagplot {
class BoardView;
class ProblemList;
class SheetEditor;
} // namespace flagplot

namespace flagplot::cq {

/// One player's sheet, by text or by clicking. A click edits the text, and the map shows what the text says.
class OrdersWizard : public QDialog {
    Q_OBJECT

public:
    OrdersWizard(Campaign& campaign, int seat, const Message& received, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    QLayout* makeModes();
    QLayout* makeButtons();
    void fillMoreMenu(QMenu& menu);
    void loadPlayer(int seat);
    void switchPlayer(int seat);
    bool save();
    void read();
    void showMap();
    void followCursor();
    void click(Hex hex, const QString& tokenId);
    void give(Order order);
    /// Writes the sheet anew with this change, unless that would lose a line that was not understood.
    bool rewrite(const std::function<void(Orders&)>& change);
    [[nodiscard]] const Position& position() const;
    [[nodiscard]] QString selectedName() const { return clicks_.board.units.value(clicks_.unit).name; }

    Campaign& campaign_;
    Message received_;
    QString filed_;
    CheckedSheet sheet_;
    OrderClicks clicks_;
    BoardView* board_;
    QComboBox* player_;
    QComboBox* unit_;
    QComboBox* class_;
    QButtonGroup* modes_;
    SheetEditor* editor_;
    ProblemList* problems_;
    QLabel* hint_;
    QLabel* usage_;
    QLabel* standing_;
};

} // namespace flagplot::cq
