#pragma once

#include "model/lab/simulation.h"

#include <QWidget>

namespace flagplot {

/// Each finding as a bar with its confidence interval. Two sets of rules differ by hatching as well as by colour.
class LabChart : public QWidget {
    Q_OBJECT

public:
    explicit LabChart(QWidget* parent = nullptr);
    void setResults(const QList<Measure>& measures, const QList<Trial>& trials);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const { return fontMetrics().height() + 3; }
    [[nodiscard]] QBrush brushOf(qsizetype trial) const;
    int paintKey(QPainter& painter, int y) const;
    int paintMeasure(QPainter& painter, const Measure& measure, int y) const;

    QList<Measure> measures_;
    QStringList titles_;
};

} // namespace flagplot
