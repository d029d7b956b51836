#include "views/games/station_defense/ui.h"

#include "model/games/station_defense/game.h"
#include "views/games/station_defense/edit_actions.h"
#include "views/games/station_defense/orders_wizard.h"
#include "views/games/station_defense/play_panel.h"
#include "views/games/station_defense/setup_pages.h"

namespace flagplot::sd {
namespace {

class Ui final : public GameUi {
public:
    [[nodiscard]] const Game& game() const override { return sd::game(); }
    [[nodiscard]] std::unique_ptr<CampaignDraft> newDraft() const override { return makeDraft(); }

    [[nodiscard]] QDialog* ordersWizard(Campaign& campaign, int seat, const Message& received,
                                        QWidget* parent) const override {
        return new MoveDialog(campaign, seat, received, parent);
    }

    [[nodiscard]] QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) const override {
        return sd::editActions(viewModel, parent);
    }

    [[nodiscard]] QWidget* playPanel(CampaignViewModel& viewModel, MapPanel& map) const override {
        return new PlayPanel(viewModel, map);
    }
};

} // namespace

const GameUi& gameUi() {
    static const Ui ui;
    return ui;
}

} // namespace flagplot::sd
