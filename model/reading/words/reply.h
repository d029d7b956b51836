#pragma once

#include <QString>

#include <optional>

namespace flagplot::reading {

/// Whether some words say yes or no, and nothing that could change that: "Yes please, thanks!".
std::optional<bool> yesOrNo(const QString& text);

} // namespace flagplot::reading
