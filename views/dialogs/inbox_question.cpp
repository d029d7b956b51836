#include "views/dialogs/inbox_question.h"

#include "model/campaign/reports.h"
#include "model/core/text.h"
#include "views/widgets/form_dialog.h"
#include "views/widgets/sheet_editor.h"
#include "views/widgets/widgets.h"

namespace flagplot {
namespace {

QString whyItAsks(const Campaign& campaign, const Message& message, const Guess& guess) {
    QStringList names;
    for (const int seat : guess.seats)
        names << campaign.standing().seats[seat].name;
    const auto listWords = campaign.game().listWords;
    if (guess.seats.size() == 1 && campaign.owingAnswers().contains(guess.seats.first()))
        return fill(Text::tr("%1 owes an answer. If this is it, cancel, and enter it as you go on with the turn."),
                    names.first());
    if (guess.kind == Guess::Kind::Unknown)
        return listWords != nullptr ? listWords().askWhat : Text::tr("This does not look like orders. Whose is it?");
    if (names.size() != 1)
        return names.isEmpty() ? Text::tr("Whose is this?")
                               : fill(Text::tr("This could be from %1. Whose is it?"), anyOf(names));
    if (guess.kind == Guess::Kind::Fleet)
        return fill(listWords().askToReplace, names.first());
    if (const Status active = campaign.requireActive(guess.seats.first()); !active)
        return active.problems().first().text;
    if (campaign.checkWith(guess.seats.first(), message, Filing::Replace).refused)
        return fill(Text::tr("This seems to be from %1, and cannot be taken as it stands."), names.first());
    if (campaign.sheet(guess.seats.first()).isIn() &&
        !campaign.checkWith(guess.seats.first(), message, Filing::Replace).misdirected)
        return fill(Text::tr("%1 has already sent orders. Does this amend them, or replace them?"), names.first());
    return fill(Text::tr("This seems to be from %1, but may not be meant for this turn. File it all the same?"),
                names.first());
}

} // namespace

QDialog* inboxQuestion(Campaign& campaign, const Message& message, const Guess& guess, QWidget* parent,
                       const std::function<Status(const InboxAnswer&)>& file) {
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
        {headingLabel(whyItAsks(campaign, message, guess)),
         {row({{column({plainLabel(Text::tr("The message, which you can mend here:")), text}), 1},
               {column({plainLabel(Text::tr("Orders that would go (-) and come (+):")), {changes, 3}, {problems, 2}}),
                1}}),
          1}}));
    body->layout()->setContentsMargins({});
    dialog->setBody(body);
    QComboBox* seat = dialog->add(Text::tr("&From:"), seatBox("seat", campaign.standing().seats,
                                                              guess.seats.size() == 1 ? guess.seats.first() : -1));
    QComboBox* kind =
        dialog->add(Text::tr("&It is:"), comboBox("kind", {Text::tr("Orders that amend any earlier sheet"),
                                                           Text::tr("Orders that replace any earlier sheet")}));
    if (const auto listWords = campaign.game().listWords)
        kind->addItem(listWords().name);
    seat->setPlaceholderText(Text::tr("Choose a player"));
    seat->setCurrentIndex(guess.seats.size() == 1 ? guess.seats.first() : campaign.standing().mover);
    kind->setCurrentIndex(guess.kind == Guess::Kind::Fleet ? Fleet : Amends);

    const auto answer = [=] {
        return InboxAnswer{seat->currentIndex(), kind->currentIndex() == Fleet,
                           kind->currentIndex() == Amends ? Filing::Amend : Filing::Replace,
                           text->document()->isModified() ? message.mendedTo(text->toPlainText()) : message};
    };
    const auto preview = [=, &campaign] {
        const InboxAnswer now = answer();
        Problems found;
        changes->clear();
        if (now.seat >= 0 && now.isFleet) {
            found = campaign.state()->enlist(now.seat, now.message.text).problems();
        } else if (now.seat >= 0) {
            const SheetCheck check = campaign.checkWith(now.seat, now.message, now.filing);
            const Difference difference = differenceBetween(campaign.check(now.seat), check);
            changes->setPlainText(difference.isEmpty() ? Text::tr("None.") : difference.toText());
            found = check.problems;
            if (now.filing == Filing::Amend)
                found.removeIf(
                    [&](const Problem& problem) { return campaign.check(now.seat).problems.contains(problem); });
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
