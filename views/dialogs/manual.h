#pragma once

#include <QString>

class QDialog;
class QWidget;

namespace flagplot {

/// The manual, which is built into the program, open at a page such as `guide.md`.
QDialog* manualWindow(const QString& page, QWidget* parent);

} // namespace flagplot
