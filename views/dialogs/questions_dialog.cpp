#include "views/dialogs/questions_dialog.h"

#include "model/campaign/reports.h"
#include "model/campaign/resolution.h"
#include "model/core/text.h"
#include "views/widgets/form_dialog.h"
#include "views/widgets/widgets.h"

#include <QLineEdit>

namespace flagplot {
namespace {

class QuestionsDialog final : public FormDialog {
public:
    QuestionsDialog(Campaign& campaign, DiceChoice dice, QWidget* parent)
        : FormDialog(fill(Text::tr("Open Questions of Turn %1"), campaign.turn()), parent), campaign_(campaign),
          dice_(std::move(dice)) {
        answer_->setEditable(true);
        form().addRow(text_);
        add(Text::tr("&Answer:"), answer_);
        form().addRow(row({copyButton(Text::tr("&Copy the Question"), "copyQuestion",
                                      [this] { return questionsText(campaign_, {question_}); }),
                           nullptr}));
        onAccept([this] {
            const int option = answer_->findText(answer_->currentText());
            return answerQuestion(campaign_, question_.id,
                                  option < 0 ? answer_->currentText() : answer_->itemData(option).toString(), dice_);
        });
        showNext();
    }

    void done(int result) override {
        if (result != Accepted || !showNext())
            FormDialog::done(result);
    }

private:
    bool showNext() {
        const Result<Resolution> resolution = previewTurn(*campaign_.now(), dice_);
        if (!resolution || resolution->openQuestions().isEmpty())
            return false;
        question_ = resolution->openQuestions().first();
        text_->setText(fill("%1 (%2)", question_.text, question_.ruling));
        answer_->clear();
        for (const Question::Option& option : std::as_const(question_.options))
            answer_->addItem(option.label, option.answer);
        answer_->setCurrentIndex(-1);
        answer_->lineEdit()->setPlaceholderText(question_.example);
        return true;
    }

    Campaign& campaign_;
    DiceChoice dice_;
    Question question_;
    QLabel* text_ = plainLabel({}, "question");
    QComboBox* answer_ = comboBox("answer", {});
};

} // namespace

QDialog* questionsDialog(Campaign& campaign, const DiceChoice& dice, QWidget* parent) {
    return new QuestionsDialog(campaign, dice, parent);
}

} // namespace flagplot
