#include "views/games/league/ui.h"

#include "model/games/league/game.h"
#include "views/games/league/contest_wizard.h"
#include "views/games/league/edit_actions.h"
#include "views/games/league/orders_wizard.h"
#include "views/games/league/setup_pages.h"
#include "views/widgets/widgets.h"

#include <QAction>

namespace flagplot::league {
namespace {

class Ui final : public GameUi {
public:
    [[nodiscard]] const Game& game() const override { return league::game(); }
    [[nodiscard]] std::unique_ptr<CampaignDraft> newDraft() const override { return newSetUp(); }
    [[nodiscard]] QDialog* ordersWizard(Campaign& campaign, int seat, const Message& received,
                                        QWidget* parent) const override {
        return new OrdersWizard(campaign, seat, received, parent);
    }

    [[nodiscard]] QDialog* questionsWizard(Campaign& campaign, const DiceChoice& dice, QWidget* parent) const override {
        return contestWizard(campaign, dice, parent);
    }

    [[nodiscard]] QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) const override {
        return league::editActions(viewModel, parent);
    }

    [[nodiscard]] QList<QAction*> tools(CampaignViewModel* viewModel, QWidget* parent) const override {
        QList<QAction*> actions;
        const auto add = [&](const QString& text, const char* id, const std::function<QDialog*()>& make) {
            QAction* action = actions.emplace_back(new QAction(text, parent));
            action->setObjectName(id);
            QObject::connect(action, &QAction::triggered, action, [make] {
                if (QDialog* dialog = make())
                    showDialog(dialog);
            });
        };
        if (viewModel != nullptr)
            add(Text::tr("Contests of This &Turn…"), "contests", [=]() -> QDialog* {
                const QString warning = Text::tr("This shows the campaign's own dice for the turn, with no new salt. "
                                                 "To use a salt or to type dice in, resolve the turn instead.");
                return confirm(parent, warning, Text::tr("Show the Contests"))
                           ? contestWizard(viewModel->campaign(), {}, parent)
                           : nullptr;
            });
        add(Text::tr("League &Contest…"), "loneContest", [=] { return loneContestWizard(parent); });
        return actions;
    }
};

} // namespace

const GameUi& gameUi() {
    static const Ui ui;
    return ui;
}

} // namespace flagplot::league
