#pragma once

namespace flagplot {

/// The colours of the whole program. The map follows them.
void setDarkAppearance(bool dark);

} // namespace flagplot
