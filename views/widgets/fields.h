#pragma once

#include "model/core/hex.h"
#include "model/core/result.h"

class QLineEdit;
class QPushButton;

namespace flagplot {

/// Shows a seat's badge, and opens a colour chooser.
QPushButton* colourButton(int seat, const QString& colour, const std::function<void(const QString&)>& chosen);
Result<Hex> hexIn(const QLineEdit* field);

} // namespace flagplot
