#pragma once

#include "model/core/result.h"

namespace flagplot {

/// One tab of a spreadsheet.
struct Tab {
    QString name;
    /// Its cells, separated by tabs, one row to a line, and then its text boxes. What is struck out, hidden or merged
    /// is in the tags of tags.h.
    QString text;
    bool isHidden = false;
    /// It is past the limit for a table, and its text is left out.
    bool tooLarge = false;
};

bool isZip(const QByteArray& bytes);
/// The tabs of an xlsx or ods file that hold anything. A formula gives the value that was saved with it.
Result<QList<Tab>> readWorkbook(const QByteArray& bytes);

} // namespace flagplot
