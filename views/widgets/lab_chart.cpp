#include "views/widgets/lab_chart.h"

#include "views/render/theme.h"

#include <QPainter>

namespace flagplot {
namespace {

constexpr int margin = 14;
constexpr int rowGap = 6;

} // namespace

LabChart::LabChart(QWidget* parent) : QWidget(parent) {
    setObjectName("chart");
    setAccessibleName(tr("Results"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void LabChart::setResults(const QList<Measure>& measures, const QList<Trial>& trials) {
    measures_ = measures;
    titles_.clear();
    for (const Trial& trial : trials)
        titles_ << trial.title;
    QStringList spoken;
    auto lines = static_cast<int>(titles_.size());
    int gaps = 0;
    for (const Measure& measure : measures) {
        lines += 2 + static_cast<int>(measure.rows.size() * titles_.size());
        gaps += static_cast<int>(measure.rows.size());
        for (const Table::Row& row : tableOf(measure, trials).rows)
            spoken << measure.title + ", " + QVariant(row.cells).toStringList().join(", ");
    }
    setAccessibleDescription(spoken.join('\n'));
    setMinimumHeight(2 * margin + lines * lineHeight() + gaps * rowGap);
    update();
}

QBrush LabChart::brushOf(qsizetype trial) const {
    return {QColor(defaultColour(static_cast<int>(trial))), trial == 0 ? Qt::SolidPattern : Qt::Dense3Pattern};
}

int LabChart::paintKey(QPainter& painter, int y) const {
    for (qsizetype trial = 0; trial < titles_.size(); ++trial, y += lineHeight()) {
        painter.fillRect(margin, y + 4, 26, lineHeight() - 8, brushOf(trial));
        const QRect place(margin + 34, y, width() - 2 * margin - 34, lineHeight());
        painter.drawText(place, Qt::AlignVCenter,
                         fontMetrics().elidedText(titles_[trial], Qt::ElideRight, place.width()));
    }
    return y;
}

int LabChart::paintMeasure(QPainter& painter, const Measure& measure, int y) const {
    const int line = lineHeight();
    const int left = margin + fontMetrics().averageCharWidth() * 26;
    const int right = width() - margin - fontMetrics().horizontalAdvance(Measure{.isShare = true}.textOf({1, 1, 1}));
    double top = measure.isShare ? 1 : 1e-9;
    for (const QList<Finding>& row : measure.rows)
        for (const Finding& finding : row)
            top = std::max(top, finding.estimate.high);
    const auto xOf = [&](double value) { return left + (right - left - margin) * std::max(0.0, value) / top; };

    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().text().color());
    painter.drawText(QRect(margin, y + line - 4, width(), line), Qt::AlignVCenter, measure.title);
    painter.setFont(font());
    y += 2 * line;
    for (const QList<Finding>& row : measure.rows) {
        const QRect label(margin, y, left - margin - 8, line * static_cast<int>(row.size()));
        painter.drawText(label, Qt::AlignVCenter,
                         fontMetrics().elidedText(row.first().name, Qt::ElideRight, label.width()));
        for (qsizetype trial = 0; trial < row.size(); ++trial, y += line) {
            const Estimate& it = row[trial].estimate;
            const double middle = y + line / 2.0;
            painter.fillRect(QRectF(QPointF(left, y + 2), QPointF(xOf(top), y + line - 2)),
                             faded(palette().text().color(), 0.06));
            painter.fillRect(QRectF(QPointF(left, y + 2), QPointF(xOf(it.value), y + line - 2)), brushOf(trial));
            painter.setPen(QPen(palette().text().color(), 1.6));
            painter.drawLines(QList{QLineF(xOf(it.low), middle, xOf(it.high), middle),
                                    QLineF(xOf(it.low), middle - 4, xOf(it.low), middle + 4),
                                    QLineF(xOf(it.high), middle - 4, xOf(it.high), middle + 4)});
            painter.drawText(QRect(right, y, width() - right, line), Qt::AlignVCenter, measure.textOf(it));
        }
        y += rowGap;
    }
    return y;
}

void LabChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (measures_.isEmpty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Wins, the length of games and what each class earns will be charted here."));
        return;
    }
    int y = paintKey(painter, margin);
    for (const Measure& measure : std::as_const(measures_))
        y = paintMeasure(painter, measure, y);
}

} // namespace flagplot
