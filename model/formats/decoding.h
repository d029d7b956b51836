#pragma once

#include "model/core/result.h"

namespace flagplot {

/// Text from UTF-8, UTF-16 or Windows-1252, with `\n` line ends and no byte-order marks.
Result<QString> decodeText(const QByteArray& bytes);
/// The same line ends and marks, for text that was pasted.
QString withPlainLineEnds(QString text);

} // namespace flagplot
