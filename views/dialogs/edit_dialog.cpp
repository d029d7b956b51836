#include "views/dialogs/edit_dialog.h"

#include "views/widgets/widgets.h"

#include <QAction>

namespace flagplot {

QAction* EditMenu::add(const QString& text, const QString& id, const std::function<QDialog*()>& make,
                       const std::function<bool()>& applies) {
    auto* action = new QAction(text, &viewModel_);
    action->setObjectName(id);
    const auto enable = [=, &viewModel = viewModel_] {
        action->setEnabled(viewModel.showsLatestTurn() && (!applies || applies()));
    };
    QObject::connect(&viewModel_, &CampaignViewModel::selectionChanged, action, enable);
    QObject::connect(action, &QAction::triggered, action, [=] { showDialog(make()); });
    enable();
    return actions_.emplace_back(action);
}

void EditMenu::separate() {
    actions_.emplace_back(new QAction(&viewModel_))->setSeparator(true);
}

} // namespace flagplot
