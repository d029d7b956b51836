#pragma once

#include <QStringList>

namespace flagplot {

/// A name that is one ordinary file or folder on any system, and as like the text as it can be.
QString safeFileName(const QString& text);
/// The same for several, kept apart even where letter case does not count.
QStringList safeFileNames(const QStringList& texts);

} // namespace flagplot
