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

    QComboBox* seat = seatBox("seat", campaign.standing().seats);
    QLineEdit* handle = named(lineEdit("handle", details.handles.value(0), Text::tr("@name")), Text::tr("Handle"));
    const auto handles = std::make_shared<QStringList>(details.handles);
    handles->resize(campaign.standing().seats.size());
    QObject::connect(seat, &QComboBox::currentIndexChanged, handle,
                     [=](int index) { handle->setText(handles->at(index)); });
    QObject::connect(handle, &QLineEdit::textEdited, seat,
                     [=](const QString& text) { (*handles)[seat->currentIndex()] = text.trimmed(); });
    auto* computer = new QCheckBox(Text::tr("Played by the &computer"));
    computer->setObjectName("computer");
    computer->setChecked(details.computers.contains(0));
    const auto computers = std::make_shared<QList<int>>(details.computers);
    QObject::connect(seat, &QComboBox::currentIndexChanged, computer,
                     [=](int index) { computer->setChecked(computers->contains(index)); });
    QObject::connect(computer, &QCheckBox::clicked, seat, [=](bool on) {
        computers->removeAll(seat->currentIndex());
        if (on)
            computers->append(seat->currentIndex());
    });
    dialog->form().addRow(Text::tr("Player and handle:"), row({{seat, 1}, {handle, 1}}));
    dialog->form().addRow(QString(), computer);

    QPlainTextEdit* notes = dialog->add(Text::tr("Private &notes:"), new QPlainTextEdit(details.notes));
    notes->setPlaceholderText(Text::tr("No player ever sees these."));
    notes->setTabChangesFocus(true);

    dialog->onAccept([=, &campaign] {
        CampaignDetails changed = campaign.details();
        changed.title = title->text().simplified();
        changed.hoursPerTurn = hours->value();
        changed.timeZone = zone->currentIndex() > 0 ? zone->currentText() : QString();
        changed.handles = *handles;
        changed.computers = *computers;
        changed.notes = notes->toPlainText();
        changed.deadlines.erase(campaign.turn());
        if (fixed->isChecked())
            changed.deadlines[campaign.turn()] = time->dateTime();
        return campaign.setDetails(changed);
    });
    return dialog;
}

} // namespace flagplot
