#include "views/games/league/edit_actions.h"

#include "model/games/league/edits.h"
#include "model/games/league/game.h"
#include "model/games/league/maps.h"
#include "model/games/league/position_json.h"
#include "model/games/league/presentation/picture.h"
#include "views/dialogs/edit_dialog.h"
#include "views/games/league/planet_editor.h"
#include "views/widgets/fields.h"
#include "views/widgets/settings_form.h"
#include "views/widgets/widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>

namespace flagplot::league {
namespace {

using EditDialog = PositionDialog<Position, positionOf>;

/// `index` is none for a new force, which starts as `force`.
QDialog* forceDialog(Campaign& campaign, int index, const Force& force, QWidget* parent) {
    auto* dialog =
        new EditDialog(index == none ? Text::tr("Add a Force") : Text::tr("Change a Force"), campaign, parent);
    const Position& before = dialog->before;
    QComboBox* team = dialog->add(Text::tr("&Team:"), seatBox("team", seatsOf(before), force.team));
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", force.name));
    QSpinBox* mechs = dialog->add(Text::tr("&Mechs:"), spinBox("mechs", 1, mostMechs, force.mechs));
    QComboBox* planet = dialog->add(Text::tr("&Planet:"), comboBox("planet", before.planetNames(), force.planet));
    QCheckBox* orbit = dialog->add({}, new QCheckBox(Text::tr("In its &orbit")));
    orbit->setChecked(force.inOrbit);
    if (index != none)
        dialog->offerRemoval(Text::tr("Remove the Force"),
                             [index](Position& position) { position.forces.removeAt(index); });
    return dialog->makes([=](Position& position) -> Status {
        Force changed{name->text().trimmed(), team->currentIndex(), planet->currentIndex(), mechs->value(),
                      orbit->isChecked()};
        if (changed.inOrbit && changed.planet == force.planet && changed.team == force.team)
            std::tie(changed.leaving, changed.boundFor) = std::tie(force.leaving, force.boundFor);
        (index == none ? position.forces.emplace_back() : position.forces[index]) = changed;
        return done;
    });
}

QDialog* planetDialog(Campaign& campaign, int index, const Planet& planet, QWidget* parent) {
    auto* dialog =
        new EditDialog(index == none ? Text::tr("Add a Planet") : Text::tr("Change a Planet"), campaign, parent);
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", planet.name));
    QLineEdit* hex = dialog->add(Text::tr("&Hex:"), lineEdit("hex", toText(planet.hex)));
    QComboBox* owner =
        dialog->add(Text::tr("&Owner:"),
                    comboBox("owner", QStringList{Text::tr("Nobody")} + dialog->before.teamNames(), planet.owner + 1));
    QSpinBox* income = dialog->add(Text::tr("&Income:"), spinBox("income", 0, mostIncome, planet.income));
    QSpinBox* stock = dialog->add(Text::tr("&Stock:"), spinBox("stock", 0, mostResources, planet.stock));
    if (index != none)
        dialog->offerRemoval(Text::tr("Remove It and Its Forces"),
                             [index](Position& position) { position.removePlanet(index); });
    return dialog->makes([=](Position& position) -> Status {
        const Result<Hex> at = hexIn(hex);
        if (!at)
            return at.problems();
        (index == none ? position.planets.emplace_back() : position.planets[index]) =
            Planet{name->text().trimmed(), *at, owner->currentIndex() - 1, income->value(), stock->value()};
        position.sortPlanets();
        return done;
    });
}

/// A seat past the last is a new team's.
QDialog* teamDialog(Campaign& campaign, int seat, QWidget* parent) {
    const bool isNew = seat == campaign.standing().seats.size();
    auto* dialog = new EditDialog(isNew ? Text::tr("Add a Team") : Text::tr("Change a Team"), campaign, parent);
    const Position& before = dialog->before;
    const Team team = before.players.value(seat, newTeam(seat));
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", team.name));
    QSpinBox* treasury = dialog->add(Text::tr("&Treasury:"), spinBox("treasury", 0, mostResources, team.treasury));
    QLineEdit* handle =
        dialog->add(Text::tr("&Forum handle:"), lineEdit("handle", dialog->details.handles.value(seat)));
    QLineEdit* home = isNew ? dialog->add(Text::tr("&Hex of its home planet:"), lineEdit("hex")) : nullptr;
    std::map<int, QCheckBox*> allies;
    for (int other = 0; !isNew && other < before.players.size(); ++other) {
        if (other == seat || before.players[other].out)
            continue;
        QCheckBox* box = dialog->add(allies.empty() ? Text::tr("Allies:") : QString(),
                                     new QCheckBox(withoutMnemonics(before.players[other].name)));
        box->setObjectName(fill("ally%1", other));
        box->setChecked(before.allied(seat, other));
        allies[other] = box;
    }
    if (!isNew)
        dialog->offerRemoval(Text::tr("Drop the Team"), [seat](Position& position) { dropTeam(position, seat); });
    return dialog->makes([=](Position& position) -> Status {
        if (isNew) {
            const Result<Hex> hex = hexIn(home);
            if (!hex)
                return hex.problems();
            position.players << team;
            settleHome(position, seat, *hex);
            position.sortPlanets();
        }
        position.players[seat].name = name->text().trimmed();
        position.players[seat].treasury = treasury->value();
        dialog->setHandle(seat, handle->text().trimmed());
        for (const auto& [other, box] : allies)
            if (box->isChecked() != position.allied(seat, other))
                position.players[seat].goodwill[other] = position.players[other].goodwill[seat] = box->isChecked();
        return done;
    });
}

QDialog* mapDialog(Campaign& campaign, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Edit the Map"), campaign, parent);
    return dialog->editsMapWith(new PlanetEditor);
}

QDialog* rulesDialog(Campaign& campaign, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Settings and House Rules"), campaign, parent);
    auto* form = new SettingsForm(settingsOf(settingsTable()), houseRules());
    form->load(toJson(dialog->before));
    dialog->setBody(form);
    return dialog->makes([=](Position& position) -> Status {
        const Result<Position> changed = readPosition(form->appliedTo(toJson(position)));
        if (!changed)
            return changed.problems();
        position = *changed;
        return done;
    });
}

QDialog* dialogForSelection(Campaign& campaign, const Selection& selection, QWidget* parent) {
    const Position& position = *positionOf(campaign.state());
    if (const int force = position.forceWithId(selection.id); force != none)
        return forceDialog(campaign, force, position.forces[force], parent);
    if (const int planet = position.planetAt(selection.hex); planet != none)
        return planetDialog(campaign, planet, position.planets[planet], parent);
    return teamDialog(campaign, std::max(0, selection.seat), parent);
}

} // namespace

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) {
    Campaign& campaign = viewModel.campaign();
    const Selection& selected = viewModel.selection();
    const auto now = [&campaign]() -> const Position& { return *positionOf(campaign.state()); };
    const auto planet = [=, &selected] { return now().planetAt(selected.hex); };
    const auto seat = [=, &selected] {
        return selected.seat >= 0 ? selected.seat : now().planets.value(planet()).owner;
    };
    EditMenu menu(viewModel);
    menu.add(
            Text::tr("&Change or Remove the Selected…"), "editSelected",
            [=, &campaign, &selected] { return dialogForSelection(campaign, selected, parent); },
            [=] { return planet() != none || seat() >= 0; })
        ->setShortcut(Qt::Key_F2);
    menu.add(
        Text::tr("Change the Selected &Planet…"), "editPlanet",
        [=, &campaign] { return planetDialog(campaign, planet(), now().planets[planet()], parent); },
        [=] { return planet() != none; });
    menu.add(
        Text::tr("Change the Selected &Team…"), "editPlayer",
        [=, &campaign] { return teamDialog(campaign, seat(), parent); }, [=] { return seat() >= 0; });
    menu.separate();
    menu.add(Text::tr("Add a &Force…"), "addForce", [=, &campaign] {
        const int team = std::max(0, seat());
        return forceDialog(campaign, none, {now().freeForceName(team), team, std::max(0, planet()), 1}, parent);
    });
    menu.add(Text::tr("Add a P&lanet…"), "addPlanet", [=, &campaign, &selected] {
        return planetDialog(campaign, none, newPlanet(now(), planet() == none ? selected.hex : Hex()), parent);
    });
    menu.add(
        Text::tr("Add a T&eam…"), "addPlayer",
        [=, &campaign] { return teamDialog(campaign, static_cast<int>(now().players.size()), parent); },
        [=] { return now().players.size() < limits::players; });
    menu.separate();
    menu.add(Text::tr("Edit the &Map…"), "editMap", [=, &campaign] { return mapDialog(campaign, parent); });
    menu.add(Text::tr("&Settings and House Rules…"), "editRules",
             [=, &campaign] { return rulesDialog(campaign, parent); });
    return menu.actions();
}

} // namespace flagplot::league
