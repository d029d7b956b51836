#pragma once

class QDialog;
class QWidget;

namespace flagplot {

class Campaign;

/// The title, deadline, time zone, handles and private notes.
QDialog* detailsDialog(Campaign& campaign, QWidget* parent);

} // namespace flagplot
