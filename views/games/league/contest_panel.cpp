#include "views/games/league/contest_panel.h"

#include "model/core/text.h"
#include "model/games/league/presentation/wording.h"
#include "model/games/league/referee/lone_contest.h"
#include "model/games/league/rules/odds.h"
#include "views/games/league/decision_forms.h"
#include "views/widgets/report_view.h"
#include "views/widgets/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QTimer>

namespace flagplot::league {
namespace {

using Source = Decision::Source;

constexpr qsizetype mostButtons = 3;

} // namespace

ContestPanel::ContestPanel(std::function<Status(const QString&, const QString&)> answer,
                           std::function<QString(const QList<Question>&)> wording)
    : answer_(std::move(answer)), wording_(std::move(wording)), steps_(named(new QScrollArea, tr("Decisions"))),
      report_(new ReportView), side_(column({{report_, 3}})) {
    report_->setObjectName("contestReport");
    steps_->setWidgetResizable(true);
    setLayout(row({{steps_, 6}, {side_, 5}}));
    layout()->setContentsMargins({});
}

void ContestPanel::addBeside(QWidget* widget) {
    side_->addWidget(widget, 2);
}

bool ContestPanel::isWorthShowing(const Decision& decision) const {
    if (decision.order.planet != contest().planet)
        return false;
    if (decision.source != Source::Default)
        return true;
    return decision.order.kind == Kind::Strike
               ? contest().claims.size() > 1 || contest().guests.any()
               : decision.order.kind != Kind::Declare || decision.question.seat != contest().owner;
}

void ContestPanel::setContest(const Outcome& outcome, int contest) {
    const int scrolled = contest == contest_ ? steps_->verticalScrollBar()->value() : 0;
    const QString focused =
        steps_->isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget()->objectName() : QString();
    std::tie(outcome_, contest_) = std::tie(outcome, contest);

    QList<ReportLine> lines = linesOf(outcome, this->contest());
    const auto unrolled =
        std::ranges::find_if(lines, [](const ReportLine& it) { return it.faces.contains(unknownFace); });
    lines.erase(unrolled, lines.end());
    report_->report().setReport({.lines = lines, .rulings = rulings()});
    report_->scrollToBottom();

    const QStringList steps{tr("Joint strikes (L1)"),    tr("Right of way and waivers (L2, L3)"),
                            tr("Fallbacks (L4)"),        tr("Declarations (L5)"),
                            tr("Co-defenders (L4, L5)"), tr("Permissions and escapes (L6)"),
                            tr("Plunder (L8)"),          tr("Result (G3)")};
    QBoxLayout* rows = column({});
    QWidget* firstOpen = nullptr;
    std::optional<Kind> step;
    for (const Decision& decision : outcome.decisions) {
        if (!isWorthShowing(decision))
            continue;
        if (std::exchange(step, decision.order.kind) != decision.order.kind)
            rows->addWidget(headingLabel(steps[static_cast<int>(*step) - static_cast<int>(Kind::Strike)]));
        QWidget* shown = rowOf(decision);
        rows->addWidget(shown);
        firstOpen = firstOpen == nullptr && decision.source == Source::Open ? shown : firstOpen;
    }
    if (this->contest().deferred)
        rows->addWidget(
            plainLabel(tr("This contest waits for an earlier one, which may put two of these teams on one side (L7)."),
                       "deferred"));
    rows->addStretch();
    auto* panel = new QWidget;
    panel->setLayout(rows);
    // A button of the old one may be the caller.
    if (QWidget* old = steps_->takeWidget())
        old->deleteLater();
    steps_->setWidget(panel);
    if (auto* again = focused.isEmpty() ? nullptr : panel->findChild<QWidget*>(focused))
        again->setFocus();
    QTimer::singleShot(0, panel, [this, scrolled, firstOpen] {
        steps_->verticalScrollBar()->setValue(scrolled);
        if (firstOpen != nullptr)
            steps_->ensureWidgetVisible(firstOpen);
    });
}

QString ContestPanel::titleOf(const Decision& decision) const {
    const QList<Team>& teams = outcome_.after.players;
    const QString who = teams.value(decision.question.seat).name;
    const Order& order = decision.order;
    if (order.kind == Kind::Accept || order.kind == Kind::Permit)
        return fill(tr("%1, about %2"), who, teams[order.team].name);
    if (order.kind == Kind::Share)
        return fill(tr("%1 divides %2"), who, contest().plunder);
    if (order.kind == Kind::Strike && order.members.any())
        return fill(tr("%1 names %2, with %3 as the winner"), who, allOf(outcome_.after.teamNames(order.members)),
                    teams[order.team].name);
    if (order.kind != Kind::BattleResult)
        return who;
    Position before = outcome_.after;
    before.forces = contest().forcesBefore;
    return oddsText(mechsIn(before, contest().attacking), mechsIn(before, contest().defending));
}

QWidget* ContestPanel::rowOf(const Decision& decision) {
    const Question& question = decision.question;
    const bool open = decision.source == Source::Open;
    const QStringList sources{tr("Open question"), tr("Answered"), tr("On the sheet"), tr("By default")};
    QLabel* source = plainLabel(sources[static_cast<int>(decision.source)], question.id + " source");
    source->setWordWrap(false);
    source->setForegroundRole(QPalette::PlaceholderText);
    const auto stress = [this](QLabel* label, Severity severity) {
        QPalette colours = label->palette();
        colours.setColor(label->foregroundRole(), severityColour(severity, palette()));
        label->setPalette(colours);
        return label;
    };
    if (open)
        stress(source, Severity::Warning);
    QBoxLayout* head = row({{plainLabel(titleOf(decision)), 1}, source});
    if (question.seat >= 0) {
        auto* badge = new QLabel;
        badge->setPixmap(seatIcon(question.seat, outcome_.after.players[question.seat].colour).pixmap(16));
        head->insertWidget(0, badge);
    }
    const auto addSmall = [&](QPushButton* small) {
        small->setFlat(true);
        head->addWidget(small);
    };
    if (open && question.seat >= 0)
        addSmall(copyButton(tr("Copy"), question.id + " copy", [this, question] { return wording_({question}); }));
    if (decision.source == Source::Answer)
        addSmall(button(tr("Withdraw"), question.id + " withdraw", this, [this, id = question.id] { give(id, {}); }));
    QBoxLayout* body = column({head, choicesOf(decision)});
    if (!question.refusal.isEmpty())
        body->addWidget(stress(plainLabel(question.refusal, question.id + " refusal"), Severity::Error));
    body->setContentsMargins(6, 4, 6, 6);
    body->setSpacing(4);
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(open);
    frame->setToolTip(plainTip(question.text));
    frame->setLayout(body);
    return frame;
}

QLayout* ContestPanel::choicesOf(const Decision& decision) {
    const Question& question = decision.question;
    const Kind kind = decision.order.kind;
    QBoxLayout* choices = row({});
    bool taken = decision.source == Source::Open;
    const auto add = [&](const QString& label, const QString& id, bool inForce, const std::function<void()>& act) {
        QPushButton* choice = button(withoutMnemonics(label), question.id + ' ' + id, nullptr, [] {});
        choice->setCheckable(true);
        choice->setChecked(inForce);
        if (inForce)
            choice->setIcon(style()->standardIcon(QStyle::SP_DialogApplyButton));
        // What is in force shows only once it has been stored.
        connect(choice, &QPushButton::clicked, this, [=] {
            choice->setChecked(inForce);
            act();
        });
        choices->addWidget(choice);
        taken = taken || inForce;
    };
    for (const Question::Option& option : question.options.mid(0, mostButtons))
        add(option.label, option.answer, option.answer == decision.answer,
            [this, id = question.id, text = option.answer] { give(id, text); });
    if (question.options.size() > mostButtons) {
        QComboBox* more = named(comboBox(question.id + " more", {}), tr("Next target"));
        more->setPlaceholderText(tr("Jump on to a named planet"));
        for (const Question::Option& option : question.options.mid(mostButtons))
            more->addItem(option.label, option.answer);
        more->setCurrentIndex(more->findData(decision.answer));
        connect(more, &QComboBox::activated, this,
                [this, more, id = question.id] { give(id, more->currentData().toString()); });
        choices->addStretch();
        return column({choices, row({more, nullptr})});
    }
    if (kind == Kind::Strike || kind == Kind::Share || kind == Kind::BattleResult)
        add(kind == Kind::Strike  ? tr("Joint strike…")
            : kind == Kind::Share ? tr("Divide…")
                                  : tr("Enter the result…"),
            "form", !taken, [this, decision] { openForm(decision); });
    choices->addStretch();
    return choices;
}

void ContestPanel::openForm(const Decision& decision) {
    Position position = outcome_.after;
    position.forces = contest().forcesBefore;
    const GiveOrder give = [this, position, id = decision.question.id](const Order& order) {
        return answer_(id, answerText(order, position));
    };
    const int seat = decision.question.seat;
    TeamSet attackers = contest().guests;
    for (const Claim& claim : contest().claims)
        attackers.set(claim.seat);
    if (decision.order.kind == Kind::Strike)
        showDialog(strikeForm(position, seat, attackers, decision.order, give, this));
    else if (decision.order.kind == Kind::Share)
        showDialog(sharesForm(position, TeamSet(contest().attackers).reset(seat), contest().plunder, decision.order,
                              give, this));
    else
        showDialog(resultForm(position, contest(), decision.order, give, this));
}

void ContestPanel::give(const QString& id, const QString& text) {
    if (const Status status = answer_(id, text); !status)
        showProblems(this, status.problems());
}

} // namespace flagplot::league
