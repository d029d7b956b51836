#pragma once

#include <QImage>

namespace flagplot {

/// The image in at most 256 colours, chosen so that large flat areas keep theirs exactly.
/// Qt writes such a PNG about three times as fast, and it is about a third of the size.
QImage withPalette(const QImage& image);

} // namespace flagplot
