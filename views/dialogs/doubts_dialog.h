#pragma once

#include "model/campaign/doubts.h"

#include <QDialog>

class QLabel;

namespace flagplot {

class BoardView;
class DoubtPanel;
class MessageView;
class OrderList;
struct GameUi;

/// The doubts of the whole turn, one after another. Each answer is stored at once, and the last accepts the dialog.
class DoubtsDialog : public QDialog {
    Q_OBJECT

public:
    DoubtsDialog(Campaign& campaign, const GameUi& ui, QWidget* parent);
    /// Adds a button that accepts it with doubts still open.
    void offerToGoOn();

private:
    Status answer(const OpenDoubt& doubt, const Doubt::Answer& answer);
    void undo();
    void refresh();
    void showCurrent();

    Campaign& campaign_;
    /// The doubts that were settled here, and what the history calls each answer.
    QList<std::pair<QString, QString>> settled_;
    /// The doubt that a large map has closed in on.
    QString inView_;
    QLabel* badge_;
    QLabel* player_;
    QLabel* usage_;
    QLabel* last_;
    MessageView* messages_;
    DoubtPanel* panel_;
    OrderList* orders_;
    BoardView* board_;
    QPushButton* undo_;
    QPushButton* goOn_;
};

} // namespace flagplot
