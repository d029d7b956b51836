#include "views/dialogs/details_dialog.h"

#include "model/campaign/campaign.h"
#include "model/core/text.h"
#include "views/widgets/form_dialog.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>
#include <QDateTimeEdit>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimeZone>

namespace flagplot {
namespace {

QStringList handlesIn(const QString& typed) {
    QStringList handles;
    for (const QString& handle : typed.split(','))
        if (!handle.trimmed().isEmpty())
            handles << handle.trimmed();
    return handles;
}

/// The rows for whichever player is chosen, and for the GM. They change `draft` as they are edited.
void addPlayerRows(FormDialog& dialog, const Campaign& campaign, const std::shared_ptr<CampaignDetails>& draft) {
    enum Lateness : quint8 { ByItsTime, OnTime, Late };
    const int turn = campaign.turn();
    QComboBox* seat = seatBox("seat", campaign.standing().seats);
    QLineEdit* handle = named(lineEdit("handle", {}, Text::tr("@name")), Text::tr("Handle"));
    dialog.form().addRow(Text::tr("Player and handle:"), row({{seat, 1}, {handle, 1}}));
    QLineEdit* others = dialog.add(Text::tr("&Also writes as:"),
                                   lineEdit("otherHandles", {}, Text::tr("Handles and addresses, with commas")));
    QComboBox* lateness = dialog.add(
        Text::tr("This turn's &sheet is:"),
        comboBox("lateness", {Text::tr("Late if sent after the deadline"), Text::tr("On time"), Text::tr("Late")}));
    QCheckBox* computer = dialog.add(QString(), new QCheckBox(Text::tr("Played by the &computer")));
    computer->setObjectName("computer");
    QLineEdit* own =
        dialog.add(Text::tr("&Your own handles:"), lineEdit("ownHandles", draft->handlesOf(gameMaster).join(", "),
                                                            Text::tr("What you write is never read as orders")));

    const auto show = [=](int index) {
        const auto ruling = draft->lateness.find({turn, index});
        handle->setText(draft->handles.value(index));
        others->setText(draft->handlesOf(index).mid(handle->text().isEmpty() ? 0 : 1).join(", "));
        lateness->setCurrentIndex(ruling == draft->lateness.end() ? ByItsTime : ruling->second ? Late : OnTime);
        computer->setChecked(draft->computers.contains(index));
    };
    show(0);
    QObject::connect(seat, &QComboBox::currentIndexChanged, seat, show);
    QObject::connect(handle, &QLineEdit::textEdited, seat, [=](const QString& text) {
        draft->handles.resize(seat->count());
        draft->handles[seat->currentIndex()] = text.trimmed();
    });
    QObject::connect(others, &QLineEdit::textEdited, seat,
                     [=](const QString& text) { draft->otherHandles[seat->currentIndex()] = handlesIn(text); });
    QObject::connect(own, &QLineEdit::textEdited, seat,
                     [=](const QString& text) { draft->otherHandles[gameMaster] = handlesIn(text); });
    QObject::connect(lateness, &QComboBox::activated, seat, [=](int ruling) {
        draft->lateness.erase({turn, seat->currentIndex()});
        if (ruling != ByItsTime)
            draft->lateness[{turn, seat->currentIndex()}] = ruling == Late;
    });
    QObject::connect(computer, &QCheckBox::clicked, seat, [=](bool on) {
        draft->computers.removeAll(seat->currentIndex());
        if (on)
            draft->computers << seat->currentIndex();
    });
}

} // namespace

QDialog* detailsDialog(Campaign& campaign, QWidget* parent) {
    const CampaignDetails& details = campaign.details();
    auto* dialog = new FormDialog(Text::tr("Deadline and Details"), parent);
    QLineEdit* title = dialog->add(Text::tr("&Title:"), lineEdit("title", details.title));
    QSpinBox* hours = dialog->add(Text::tr("&Hours from publishing to deadline:"),
                                  spinBox("hours", 1, 24 * 60, details.hoursPerTurn));

    auto* fixed = new QCheckBox(fill(Text::tr("Turn %1 is &due instead at:"), campaign.turn()));
    auto* time = named(new QDateTimeEdit, Text::tr("Deadline"));
    fixed->setObjectName("fixedDeadline");
    fixed->setChecked(details.deadlines.contains(campaign.turn()));
    time->setDateTime(
        (campaign.now()->deadline.isValid() ? campaign.now()->deadline : QDateTime::currentDateTime().addDays(2))
            .toLocalTime());
    time->setDisplayFormat("yyyy-MM-dd HH:mm");
    time->setCalendarPopup(true);
    time->setEnabled(fixed->isChecked());
    QObject::connect(fixed, &QCheckBox::toggled, time, &QWidget::setEnabled);
    dialog->form().addRow(fixed, row({{time, 1}, plainLabel(Text::tr("your time"))}));

    QStringList zones{Text::tr("This computer's")};
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
        zones << QString::fromUtf8(id);
    QComboBox* zone =
        dialog->add(Text::tr("Time &zone for players:"),
                    comboBox("zone", zones, static_cast<int>(std::max<qsizetype>(0, zones.indexOf(details.timeZone)))));

    const auto players = std::make_shared<CampaignDetails>(details);
    addPlayerRows(*dialog, campaign, players);

    QPlainTextEdit* notes = dialog->add(Text::tr("Private &notes:"), new QPlainTextEdit(details.notes));
    notes->setPlaceholderText(Text::tr("No player ever sees these."));
    notes->setTabChangesFocus(true);

    dialog->onAccept([=, &campaign] {
        CampaignDetails changed = campaign.details();
        changed.title = title->text().simplified();
        changed.hoursPerTurn = hours->value();
        changed.timeZone = zone->currentIndex() > 0 ? zone->currentText() : QString();
        changed.handles = players->handles;
        changed.otherHandles = players->otherHandles;
        changed.lateness = players->lateness;
        changed.computers = players->computers;
        changed.notes = notes->toPlainText();
        changed.deadlines.erase(campaign.turn());
        if (fixed->isChecked())
            changed.deadlines[campaign.turn()] = time->dateTime();
        return campaign.setDetails(changed);
    });
    return dialog;
}

} // namespace flagplot
