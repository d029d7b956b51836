#include "views/games/card_fleets/ui.h"

#include "model/games/card_fleets/game.h"
#include "views/games/card_fleets/deck_wizard.h"
#include "views/games/card_fleets/duel_window.h"
#include "views/games/card_fleets/edit_actions.h"
#include "views/games/card_fleets/orders_wizard.h"
#include "views/games/card_fleets/setup_pages.h"
#include "views/widgets/widgets.h"

#include <QAction>

namespace flagplot::cf {
namespace {

class Ui final : public GameUi {
public:
    [[nodiscard]] const Game& game() const override { return cf::game(); }
    [[nodiscard]] std::unique_ptr<CampaignDraft> newDraft() const override { return cf::newDraft(); }

    [[nodiscard]] QDialog* fleetWizard(Campaign& campaign, int seat, const Message& received,
                                       QWidget* parent) const override {
        return new DeckWizard(campaign, seat, received, parent);
    }

    [[nodiscard]] QDialog* ordersWizard(Campaign& campaign, int seat, const Message& received,
                                        QWidget* parent) const override {
        return new TurnWizard(campaign, seat, received, parent);
    }

    [[nodiscard]] QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) const override {
        return cf::editActions(viewModel, parent);
    }

    [[nodiscard]] QList<QAction*> tools(CampaignViewModel* viewModel, QWidget* parent) const override {
        auto* duel = new QAction(Text::tr("&Duel of Two Cards…"), parent);
        duel->setObjectName("duel");
        QObject::connect(duel, &QAction::triggered, duel, [=] {
            showDialog(new DuelWindow(
                viewModel != nullptr ? positionOf(viewModel->campaign().state())->cards : starterCards(), parent));
        });
        return {duel};
    }
};

} // namespace

const GameUi& gameUi() {
    static const Ui ui;
    return ui;
}

} // namespace flagplot::cf
