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
    /// For a turn that is not stored yet, and so cannot be noted as seen.
    void forbidCopying() { mayCopy_ = false; }

Q_SIGNALS:
    void rowChosen(int row);
    void copied();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ReportModel* report_;
    bool mayCopy_ = true;
    /// Chosen, and not yet laid out.
    QModelIndex toScrollTo_;
};

} // namespace flagplot
