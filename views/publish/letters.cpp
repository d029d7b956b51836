#include "views/publish/letters.h"

#include "model/core/text.h"
#include "model/formats/delimited.h"

#include <QMap>

namespace flagplot {

QString orderFormText(const Briefing& briefing) {
    // Padded too, so that the columns line up wherever the tab stops are.
    QMap<qsizetype, qsizetype> widths;
    for (const QStringList& row : briefing.form)
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QString text;
    for (const QStringList& row : briefing.form) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            text += row[column].leftJustified(widths[column]) + '\t';
        text += row.value(row.size() - 1) + '\n';
    }
    return text;
}

QByteArray orderFormCsv(const Briefing& briefing) {
    // Excel takes a CSV for UTF-8 only if it starts with this mark.
    QString text(QChar::ByteOrderMark);
    const qsizetype width = std::ranges::max(briefing.form, {}, &QStringList::size).size();
    for (QStringList row : briefing.form) {
        row.resize(width);
        std::ranges::transform(row, row.begin(), inertCell);
        text += joinRow(row, ',') + "\r\n";
    }
    return text.toUtf8();
}

QString allowanceText(const PublicTurn& turn, const Briefing& briefing) {
    const QString medals =
        fill(Text::tr("Medals: %1 of %2."), turn.picture.seats[briefing.seat].medals, briefing.medalsToWin);
    if (!briefing.takesOrders)
        return medals;
    return fill(Text::tr("%1 Credits to spend: %2. Units that may act: %3."), medals, briefing.credits,
                briefing.unitLimit);
}

QString privateMessage(const PublicTurn& turn, const PlayerTurn& own) {
    const Briefing& briefing = own.briefing;
    QStringList parts{fill(Text::tr("%1, for %2"), turn.report.title, own.player) + '\n' +
                      allowanceText(turn, briefing)};
    for (const auto& [title, lines] :
         QList{std::pair{Text::tr("From your last sheet"), own.privateLines}} + briefing.lists)
        if (!lines.isEmpty())
            parts << title + ":\n- " + lines.join("\n- ");
    if (briefing.takesOrders) {
        parts << (turn.deadline.isEmpty()
                      ? Text::tr("Please fill in and send back the form below.")
                      : fill(Text::tr("Please fill in and send back the form below, by %1."), turn.deadline));
        parts << orderFormText(briefing);
    }
    return parts.join("\n\n").trimmed() + '\n';
}

} // namespace flagplot
