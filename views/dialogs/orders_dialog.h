#pragma once

#include "model/campaign/campaign.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace flagplot {

class BoardView;
class ProblemList;
class SheetEditor;

/// One player's sheet, by text or by clicking. A game's clicks edit the text, and the map shows what the text says.
class OrdersDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;
    void reject() override;

protected:
    OrdersDialog(Campaign& campaign, QWidget* parent);
    /// The last thing that a constructor does. `tools` go above the map, and `examples` into the empty editor.
    void start(int seat, const Message& received, QLayout* tools, const QString& examples);

    /// Before that player's sheet is first read.
    virtual void choosePlayer() {}
    [[nodiscard]] virtual SheetCheck read(const Message& message);
    /// After each reading: sets the board's picture and overlay, the completions and the hint.
    virtual void showSheet() = 0;
    virtual void click(Hex hex, const QString& tokenId) = 0;
    /// A sheet and its amendments, as the orders that they add up to.
    [[nodiscard]] virtual QString amendedSheet() const;

    [[nodiscard]] Campaign& campaign() const { return campaign_; }
    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] const SheetCheck& check() const { return check_; }
    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] SheetEditor& editor() const { return *editor_; }
    /// Under the map; over the problems, in place of the check's `usage`; and under them.
    void setHint(const QString& text);
    void setUsage(const QString& text);
    void setNotes(const QString& text);

private:
    QLayout* makeButtons();
    void loadPlayer(int seat);
    void switchPlayer(int seat);
    void reread();
    bool catchUp();
    bool save();
    void keepDraft();
    void dropDraft();

    Campaign& campaign_;
    int seat_ = 0;
    Message received_;
    QString filed_;
    QDateTime filedAt_;
    SheetCheck check_;
    BoardView* board_;
    QComboBox* player_;
    SheetEditor* editor_;
    ProblemList* problems_;
    QLabel* hint_;
    QLabel* usage_;
    QLabel* notes_;
    QLabel* recovered_;
    QPushButton* withdraw_ = nullptr;
    QTimer* draftTimer_;
};

} // namespace flagplot
