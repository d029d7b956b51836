#pragma once

#include "model/campaign/unsaved_sheet.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QMenu;
class QMimeData;

namespace flagplot {

class BoardView;
class DoubtPanel;
class MessageView;
class OrderList;
class ProblemList;
class SheetEditor;
class SpanHighlighter;

/// One player's sheet: their messages, the orders that were read in them, and the map. Typing and clicks amend it.
class OrdersDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;
    void reject() override;

protected:
    OrdersDialog(Campaign& campaign, QWidget* parent);
    /// The last thing that a constructor does. `tools` go above the map, and `examples` into the empty editor.
    void start(const Delivery& received, QLayout* tools, const QString& examples);

    /// Before that player's sheet is first read.
    virtual void choosePlayer() {}
    /// After each reading: sets the board's picture and overlay, the completions and the hint.
    virtual void showSheet() = 0;
    virtual void click(Hex hex, const QString& tokenId) = 0;

    /// What a click does: these are now the whole sheet's orders, as the game writes them.
    void setOrders(const QStringList& orders);
    /// With the highlighted answer to a doubt.
    void setOverlay(Overlay overlay);

    [[nodiscard]] Campaign& campaign() const { return campaign_; }
    [[nodiscard]] int seat() const { return sheet_.seat(); }
    [[nodiscard]] const UnsavedSheet& sheet() const { return sheet_; }
    [[nodiscard]] const SheetCheck& check() const { return check_; }
    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] SheetEditor& editor() const { return *editor_; }
    /// Under the map; over the problems, in place of the check's `usage`; and under them.
    void setHint(const QString& text);
    void setUsage(const QString& text);
    void setNotes(const QString& text);

private:
    QWidget* makeMessageBar();
    QLayout* makeOrdersAndMap(QLayout* tools);
    QLayout* makeButtons();
    void fillForgetMenu(QMenu& menu);
    void loadPlayer(int seat);
    void switchPlayer(int other);
    Status settle(const OpenDoubt& doubt, const Doubt::Answer& answer);
    void takeBack();
    QString wordsToPaste(const QMimeData& data);
    void showText();
    void reread();
    void showSpans();
    bool catchUp();
    bool save();
    void keepDraft();
    void dropDraft();

    Campaign& campaign_;
    UnsavedSheet sheet_;
    /// What the editor held, and how many messages stood above it, when the sheet was last read.
    QString typed_;
    qsizetype earlierShown_ = 0;
    QDateTime filedAt_;
    SheetCheck check_;
    BoardView* board_;
    QComboBox* player_;
    MessageView* messages_;
    QLabel* editorTitle_;
    SheetEditor* editor_;
    SpanHighlighter* spans_;
    DoubtPanel* doubts_;
    OrderList* orders_;
    ProblemList* problems_;
    QLabel* hint_;
    QLabel* usage_;
    QLabel* notes_;
    QLabel* notice_;
    QString examples_;
    QPushButton* rewrite_ = nullptr;
    QPushButton* remove_ = nullptr;
    QPushButton* forget_ = nullptr;
    QPushButton* withdraw_ = nullptr;
    QTimer* draftTimer_;
};

} // namespace flagplot
