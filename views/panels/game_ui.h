#pragma once

#include "model/tables/viewpoint.h"

class QAction;
class QDialog;
class QWidget;
class QWizardPage;

namespace flagplot {

/// A campaign being set up, which a game's pages of the New Campaign wizard fill in.
class CampaignDraft {
public:
    virtual ~CampaignDraft() = default;
    [[nodiscard]] virtual QList<QWizardPage*> makePages() = 0;
    [[nodiscard]] virtual QJsonObject position() const = 0;

    Desk desk;
};

/// What the window asks of a game.
class GameUi {
public:
    virtual ~GameUi() = default;

    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual std::unique_ptr<CampaignDraft> newDraft() const = 0;
    /// Each opens on `received` if it has any text, and otherwise on what the player has already sent.
    [[nodiscard]] virtual QDialog* fleetWizard(Campaign& campaign, int seat, const Message& received,
                                               QWidget* parent) const = 0;
    [[nodiscard]] virtual QDialog* ordersWizard(Campaign& campaign, int seat, const Message& received,
                                                QWidget* parent) const = 0;
    /// The GM's edits. They act on the selection, and the first is what a double click does.
    [[nodiscard]] virtual QList<QAction*> editActions(Viewpoint& viewpoint, QWidget* parent) const = 0;

    [[nodiscard]] virtual QStringList overlayNames() const = 0;
    /// On a bare hex, it is for `last`, the unit selected before, as if it stood there.
    [[nodiscard]] virtual Overlay overlay(int index, const StatePtr& state, const Selection& selection,
                                          const Selection& last) const = 0;
    [[nodiscard]] virtual Overlay sightLine(const StatePtr& state, Hex from, Hex to) const = 0;
};

} // namespace flagplot
