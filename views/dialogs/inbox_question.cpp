#include "views/dialogs/inbox_question.h"

#include "model/campaign/reports.h"
#include "model/campaign/sheets.h"
#include "model/core/text.h"
#include "views/widgets/form_dialog.h"
#include "views/widgets/sheet_editor.h"
#include "views/widgets/widgets.h"

namespace flagplot {

QDialog* inboxQuestion(Campaign& campaign, const InboxItem& item, QWidget* parent,
                       const std::function<Status(const InboxItem&)>& file) {
    const Message& message = item.message;
    enum Kind : quint8 { Amends, Replaces, Fleet };
    auto* dialog = new FormDialog(
        message.source.isEmpty() ? Text::tr("Inbox") : fill(Text::tr("Inbox: %1"), message.source), parent);
    auto* text = named(new SheetEditor, Text::tr("The message"));
    auto* changes = named(new QPlainTextEdit, Text::tr("What would change"));
    auto* problems = new ProblemList;
    text->setPlainText(message.text);
    text->follow(problems);
    changes->setObjectName("changes");
    changes->setReadOnly(true);
    auto* body = new QWidget;
    body->setLayout(column(
        {headingLabel(item.question),
         {row({{column({plainLabel(Text::tr("The message, which you can mend here:")), text}), 1},
               {column({plainLabel(Text::tr("Orders that would go (-) and come (+):")), {changes, 3}, {problems, 2}}),
                1}}),
          1}}));
    body->layout()->setContentsMargins({});
    dialog->setBody(body);
    QComboBox* seat = dialog->add(Text::tr("&From:"), seatBox("seat", campaign.standing().seats));
    QComboBox* kind =
        dialog->add(Text::tr("&It is:"), comboBox("kind", {Text::tr("Orders that amend any earlier sheet"),
                                                           Text::tr("Orders that replace any earlier sheet")}));
    if (const auto listWords = campaign.game().listWords)
        kind->addItem(listWords().name);
    seat->setPlaceholderText(Text::tr("Choose a player"));
    seat->setCurrentIndex(item.seat >= 0 ? item.seat : campaign.standing().mover);
    kind->setCurrentIndex(item.kind == Guess::Kind::Fleet ? Fleet : Amends);

    const auto answer = [=] {
        return InboxItem{text->document()->isModified() ? message.mendedTo(text->toPlainText()) : message,
                         kind->currentIndex() == Fleet ? Guess::Kind::Fleet : Guess::Kind::Orders, seat->currentIndex(),
                         kind->currentIndex() == Amends ? Filing::Amend : Filing::Replace};
    };
    const auto preview = [=, &campaign] {
        const InboxItem now = answer();
        Problems found;
        changes->clear();
        if (now.seat >= 0 && now.kind == Guess::Kind::Fleet) {
            found = campaign.state()->enlist(now.seat, now.message.text).problems();
        } else if (now.seat >= 0) {
            const SheetCheck check = checkWith(*campaign.now(), {now.seat, {now.message}, now.filing});
            const Difference difference = differenceBetween(campaign.now()->check(now.seat), check);
            changes->setPlainText(difference.isEmpty() ? Text::tr("None.") : difference.toText());
            found = check.problems;
            if (now.filing == Filing::Amend)
                found.removeIf(
                    [&](const Problem& problem) { return campaign.now()->check(now.seat).problems.contains(problem); });
        }
        problems->setProblems(found, now.seat >= 0 ? Text::tr("No problems.") : QString());
        text->setProblems(found);
    };
    QObject::connect(seat, &QComboBox::currentIndexChanged, dialog, preview);
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, preview);
    QObject::connect(text, &QPlainTextEdit::textChanged, dialog, preview);
    dialog->askBeforeLosing([=] { return text->document()->isModified(); });
    dialog->onAccept(
        [=] { return answer().seat < 0 ? Status(error(Text::tr("Choose whose message this is."))) : file(answer()); });
    preview();
    // So that Enter files the message, and does not add a line to it.
    seat->setFocus();
    dialog->resize(900, 560);
    return dialog;
}

} // namespace flagplot
