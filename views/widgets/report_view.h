#pragma once

#include "model/tables/report_model.h"

#include <QListView>

namespace flagplot {

/// A report with its dice drawn, hits filled in.
class ReportView : public QListView {
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);
    [[nodiscard]] ReportModel& report() const { return *report_; }
    void choose(int row, ScrollHint hint);

Q_SIGNALS:
    void rowChosen(int row);
    /// Whoever shows a report that may leave Flagplot puts this on the clipboard.
    void copyRequested(const QString& line);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ReportModel* report_;
    /// Chosen, and not yet laid out.
    QModelIndex toScrollTo_;
};

} // namespace flagplot
