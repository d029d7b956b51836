#include "views/games/close_quarters/ui.h"

#include "model/core/text.h"
#include "model/games/close_quarters/game.h"
#include "views/games/close_quarters/edit_actions.h"
#include "views/games/close_quarters/fleet_wizard.h"
#include "views/games/close_quarters/forecast_dialog.h"
#include "views/games/close_quarters/orders_wizard.h"
#include "views/games/close_quarters/setup_pages.h"
#include "views/widgets/widgets.h"

#include <QAction>

namespace flagplot::cq {
namespace {

class Ui final : public GameUi {
public:
    [[nodiscard]] const Game& game() const override { return cq::game(); }
    [[nodiscard]] std::unique_ptr<CampaignDraft> newDraft() const override { return std::make_unique<SetUpDraft>(); }

    [[nodiscard]] QList<QAction*> tools(CampaignViewModel* viewModel, QWidget* parent) const override {
        if (viewModel == nullptr)
            return {};
        auto* forecast = new QAction(Text::tr("&Forecast This Turn…"), parent);
        forecast->setObjectName("forecast");
        QObject::connect(forecast, &QAction::triggered, viewModel,
                         [viewModel, parent] { showDialog(new ForecastDialog(viewModel->campaign(), parent)); });
        return {forecast};
    }

    [[nodiscard]] QDialog* fleetWizard(Campaign& campaign, int seat, const Message& received,
                                       QWidget* parent) const override {
        return new FleetWizard(campaign, seat, received, parent);
    }

    [[nodiscard]] QDialog* ordersWizard(Campaign& campaign, int seat, const Message& received,
                                        QWidget* parent) const override {
        return new OrdersWizard(campaign, seat, received, parent);
    }

    [[nodiscard]] QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) const override {
        return cq::editActions(viewModel, parent);
    }
};

} // namespace

const GameUi& gameUi() {
    static const Ui ui;
    return ui;
}

} // namespace flagplot::cq
