#include "views/games/close_quarters/edit_actions.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/games/close_quarters/edits.h"
#include "model/games/close_quarters/game.h"
#include "model/games/close_quarters/presentation/picture.h"
#include "views/dialogs/edit_dialog.h"
#include "views/games/close_quarters/edit_dialogs.h"

#include <QAction>
#include <QDialog>

namespace flagplot::cq {
namespace {

/// The dialog for the selected unit, build, objective or player; null if nothing is selected.
QDialog* dialogForSelection(Campaign& campaign, const Selection& selection, QWidget* parent) {
    const Position& position = *positionOf(campaign.state());
    if (const int unit = position.unitWithId(selection.id); unit != none)
        return unitDialog(campaign, position.units[unit], parent);
    for (const Build& build : position.builds)
        if (tokenOf(position, build).id == selection.id)
            return buildDialog(campaign, build, parent);
    if (selection.id.startsWith("objective "))
        return awardDialog(campaign, selection.id.section(' ', 1).toInt(), parent);
    return selection.seat >= 0 ? playerDialog(campaign, selection.seat, parent) : nullptr;
}

} // namespace

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) {
    Campaign& campaign = viewModel.campaign();
    const Selection& selected = viewModel.selection();
    const auto now = [&campaign]() -> const Position& { return *positionOf(campaign.state()); };
    const auto seat = [&selected] { return std::max(0, selected.seat); };
    const auto firstClass = [=] {
        const QList<UnitClass>& classes = now().catalogue.classes;
        return static_cast<int>(
            (std::ranges::find(classes, now().players[seat()].faction, &UnitClass::faction) - classes.begin()) %
            classes.size());
    };
    EditMenu menu(viewModel);
    menu.add(
        Text::tr("&Change or Remove the Selected…"), "editSelected",
        [=, &campaign, &selected] { return dialogForSelection(campaign, selected, parent); },
        [&selected] { return !selected.id.isEmpty() || selected.seat >= 0; });
    menu.actions().last()->setShortcut(Qt::Key_F2);
    menu.add(Text::tr("Add a &Unit…"), "addUnit", [=, &campaign, &selected] {
        return unitDialog(campaign, newUnit(now(), seat(), firstClass(), selected.hex), parent);
    });
    menu.add(Text::tr("Add a &Build…"), "addBuild",
             [=, &campaign, &selected] { return buildDialog(campaign, {seat(), firstClass(), selected.hex}, parent); });
    menu.add(Text::tr("Edit the &Map and Mines…"), "editMap", [=, &campaign] { return mapDialog(campaign, parent); });
    menu.separate();
    menu.add(Text::tr("Announce an &Objective…"), "addObjective",
             [=, &campaign] { return objectiveDialog(campaign, parent); });
    menu.add(
        Text::tr("&Award an Objective…"), "award", [=, &campaign] { return awardDialog(campaign, 0, parent); },
        [=] { return !now().objectives.isEmpty(); });
    menu.add(
        Text::tr("Medals, or Replace or Drop the Selected &Player…"), "editPlayer",
        [=, &campaign] { return playerDialog(campaign, seat(), parent); }, [&selected] { return selected.seat >= 0; });
    menu.add(
        Text::tr("Add a P&layer…"), "addPlayer",
        [=, &campaign] { return playerDialog(campaign, static_cast<int>(now().players.size()), parent); },
        [=] { return now().players.size() < limits::players; });
    menu.separate();
    menu.add(Text::tr("&Settings and House Rules…"), "editRules",
             [=, &campaign] { return rulesDialog(campaign, parent); });
    menu.add(Text::tr("Ca&talogue…"), "editCatalogue", [=, &campaign] { return catalogueDialog(campaign, parent); });
    return menu.actions();
}

} // namespace flagplot::cq
