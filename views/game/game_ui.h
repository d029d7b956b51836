#pragma once

#include "model/core/text.h"
#include "model/tables/campaign_view_model.h"

class QAction;
class QDialog;
class QWidget;
class QWizardPage;

namespace flagplot {

class MapPanel;
namespace cli {
struct Command;
}

/// A campaign being set up, which a game's pages of the New Campaign wizard fill in.
class CampaignDraft {
public:
    virtual ~CampaignDraft() = default;
    [[nodiscard]] virtual QList<QWizardPage*> makePages() = 0;
    [[nodiscard]] virtual QJsonObject position() const = 0;

    CampaignDetails details;
};

/// What the window asks of a game.
class GameUi {
public:
    virtual ~GameUi() = default;

    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual std::unique_ptr<CampaignDraft> newDraft() const = 0;
    /// Each opens on `received` if it has any text, and otherwise on what the player has already sent. Only a game
    /// with `listWords` has the first.
    [[nodiscard]] virtual QDialog* fleetWizard(Campaign& /*campaign*/, int /*seat*/, const Message& /*received*/,
                                               QWidget* /*parent*/) const {
        return nullptr;
    }
    [[nodiscard]] virtual QDialog* ordersWizard(Campaign& campaign, int seat, const Message& received,
                                                QWidget* parent) const = 0;
    /// The GM's edits. They act on the selection, and the first is what a double click does.
    [[nodiscard]] virtual QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) const = 0;

    /// For the Tools menu. They need no campaign: `viewModel` is null unless one of this game is open.
    [[nodiscard]] virtual QList<QAction*> tools(CampaignViewModel* /*viewModel*/, QWidget* /*parent*/) const {
        return {};
    }
    /// Takes the GM through the open questions of a turn. Null leaves that to a plain list.
    [[nodiscard]] virtual QDialog* questionsWizard(Campaign& /*campaign*/, const DiceChoice& /*dice*/,
                                                   QWidget* /*parent*/) const {
        return nullptr;
    }
    /// For a game that is played move by move on the main map: the dock that does so.
    [[nodiscard]] virtual QWidget* playPanel(CampaignViewModel& /*viewModel*/, MapPanel& /*map*/) const {
        return nullptr;
    }
};

} // namespace flagplot
