#pragma once

#include "views/game/game_ui.h"

#include <QWizard>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QRadioButton;

namespace flagplot {

class ProblemList;
class TableView;
class Walkthrough;

/// From the sheets to the finished turn. Only answers are stored before Finish.
class ResolveWizard : public QWizard {
    Q_OBJECT

public:
    ResolveWizard(CampaignViewModel& viewModel, const GameUi& ui, QWidget* parent);

    [[nodiscard]] int nextId() const override;
    bool validateCurrentPage() override;
    void reject() override;

private:
    enum Page : quint8 { Sheets, Rolling, Result };

    QWizardPage* sheetsPage();
    QWizardPage* rollingPage();
    QWizardPage* resultPage();
    void showSheets();
    void mend(int seat);
    [[nodiscard]] DiceChoice diceWith(const QList<QList<int>>& rolls) const;
    bool askQuestions();
    void work(const QList<QList<int>>& rolls, const std::function<void()>& then);
    void store();
    void goOn();
    void askForDice();
    void takeDice();
    void retype(const QList<QList<int>>& rolls);
    void showResult();

    CampaignViewModel& viewModel_;
    Campaign& campaign_;
    const GameUi& ui_;
    std::optional<Resolution> resolution_;
    Report report_;
    /// The dice typed in so far, a roll to an entry.
    QList<QList<int>> typed_;
    /// The work that leaving this page takes has been done.
    bool mayLeavePage_ = false;

    TableView* sheets_ = nullptr;
    ProblemList* problems_ = nullptr;
    QList<int> problemSeats_;
    QLabel* missing_ = nullptr;
    QLabel* consequence_ = nullptr;
    QLabel* kept_ = nullptr;
    QCheckBox* again_ = nullptr;
    QRadioButton* byHand_ = nullptr;
    QLineEdit* salt_ = nullptr;
    Walkthrough* rolling_ = nullptr;
    QLabel* prompt_ = nullptr;
    QLineEdit* faces_ = nullptr;
    Walkthrough* result_ = nullptr;
    QPlainTextEdit* changes_ = nullptr;
};

} // namespace flagplot
