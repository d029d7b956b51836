#pragma once

#include "views/setup/map_draft.h"

namespace flagplot {

/// A field that a game adds to every seat's row. It writes to the draft itself.
struct SeatColumn {
    QString heading;
    std::function<QWidget*(int seat)> field;
};

struct SeatOptions {
    QList<SeatColumn> columns;
    /// Shown under the seats.
    QString note;
    /// Seats are neither added nor removed.
    bool fixed = false;
};

/// Names, handles and colours, and which seats the computer plays, beside the map.
QWizardPage* seatsPage(MapDraft& draft, const SeatOptions& options);

} // namespace flagplot
