#pragma once

#include <QString>

namespace flagplot::cq {

/// Where a fleet is a table with headings, writes each row as a typed line, such as "2x GSD-I + Ruthless (120)".
/// Lines keep their numbers.
QString withTableAsLines(const QString& text);

} // namespace flagplot::cq
