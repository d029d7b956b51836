#include "model/games/league/edits.h"
#include "model/games/league/maps.h"
#include "model/games/league/position_json.h"
#include "model/games/league/presentation/picture.h"
#include "views/dialogs/edit_dialog.h"
#include "views/games/league/planet_editor.h"
#include "views/games/league/ui.h"
#include "views/widgets/settings_form.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>

namespace flagplot::league {
namespace {

using EditDialog = PositionDialog<Position>;
using Menu = EditMenu<Position>;
using Start = Menu::Start;

/// `index` is none for a new force, which starts as `force`.
QDialog* forceDialog(const Start& start, int index, const Force& force) {
    auto* dialog = new EditDialog(index == none ? Text::tr("Add a Force") : Text::tr("Change a Force"), start);
    const Position& before = dialog->before;
    QComboBox* team = dialog->add(Text::tr("&Team:"), seatBox("team", seatsOf(before), force.team));
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", force.name));
    QSpinBox* mechs = dialog->add(Text::tr("&Mechs:"), spinBox("mechs", 1, mostMechs, force.mechs));
    QComboBox* planet = dialog->add(Text::tr("&Planet:"), comboBox("planet", before.planetNames(), force.planet));
    QCheckBox* orbit = dialog->addCheckBox(Text::tr("In its &orbit"), "orbit", force.inOrbit);
    if (index != none)
        dialog->offerRemoval(Text::tr("Remove the Force"),
                             [index](Position& position) { position.forces.removeAt(index); });
    return dialog->makes([=](Position& position) {
        Force changed{name->text().trimmed(), team->currentIndex(), planet->currentIndex(), mechs->value(),
                      orbit->isChecked()};
        if (changed.inOrbit && changed.planet == force.planet && changed.team == force.team)
            std::tie(changed.leaving, changed.boundFor) = std::tie(force.leaving, force.boundFor);
        (index == none ? position.forces.emplace_back() : position.forces[index]) = changed;
    });
}

QDialog* planetDialog(const Start& start, int index, const Planet& planet) {
    auto* dialog = new EditDialog(index == none ? Text::tr("Add a Planet") : Text::tr("Change a Planet"), start);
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
QDialog* teamDialog(const Start& start, int seat) {
    const bool isNew = seat == start.nextSeat();
    auto* dialog = new EditDialog(isNew ? Text::tr("Add a Team") : Text::tr("Change a Team"), start);
    const Position& before = dialog->before;
    const Team team = before.players.value(seat, newTeam(seat));
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", team.name));
    QSpinBox* treasury = dialog->add(Text::tr("&Treasury:"), spinBox("treasury", 0, mostResources, team.treasury));
    dialog->addHandle(Text::tr("&Forum handle:"), seat);
    QLineEdit* home = isNew ? dialog->add(Text::tr("&Hex of its home planet:"), lineEdit("hex")) : nullptr;
    std::map<int, QCheckBox*> allies;
    for (int other = 0; !isNew && other < before.players.size(); ++other) {
        if (other == seat || before.players[other].eliminated)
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
        for (const auto& [other, box] : allies)
            if (box->isChecked() != position.allied(seat, other))
                position.players[seat].goodwill[other] = position.players[other].goodwill[seat] = box->isChecked();
        return done;
    });
}

QDialog* rulesDialog(const Start& start) {
    auto* dialog = new EditDialog(Text::tr("Settings and House Rules"), start);
    auto* form = new SettingsForm(settingsOf(settingsTable()), houseRules());
    form->load(toJson(dialog->before));
    dialog->setBody(form);
    return dialog->makes(
        [=](Position& position) { return readPosition(form->appliedTo(toJson(position))).putIn(position); });
}

QDialog* dialogForSelection(const Start& start) {
    const Position& position = start.position;
    if (const int force = position.forceWithId(start.selection.id); force != none)
        return forceDialog(start, force, position.forces[force]);
    if (const int planet = position.planetAt(start.selection.hex); planet != none)
        return planetDialog(start, planet, position.planets[planet]);
    return teamDialog(start, start.seat());
}

int selectedPlanet(const Start& start) {
    return start.position.planetAt(start.selection.hex);
}

int selectedTeam(const Start& start) {
    return Menu::hasPlayer(start) ? start.seat() : start.position.planets.value(selectedPlanet(start)).owner;
}

} // namespace

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) {
    Menu menu(viewModel, parent);
    menu.addSelected(dialogForSelection,
                     [](const Start& start) { return selectedPlanet(start) != none || selectedTeam(start) >= 0; });
    menu.add(
        Text::tr("Change the Selected &Planet…"), "editPlanet",
        [](const Start& start) {
            return planetDialog(start, selectedPlanet(start), start.position.planets[selectedPlanet(start)]);
        },
        [](const Start& start) { return selectedPlanet(start) != none; });
    menu.add(
        Text::tr("Change the Selected &Team…"), "editPlayer",
        [](const Start& start) { return teamDialog(start, selectedTeam(start)); },
        [](const Start& start) { return selectedTeam(start) >= 0; });
    menu.separate();
    menu.add(Text::tr("Add a &Force…"), "addForce", [](const Start& start) {
        const int team = std::max(0, selectedTeam(start));
        return forceDialog(start, none,
                           {start.position.freeForceName(team), team, std::max(0, selectedPlanet(start)), 1});
    });
    menu.add(Text::tr("Add a P&lanet…"), "addPlanet", [](const Start& start) {
        return planetDialog(start, none,
                            newPlanet(start.position, selectedPlanet(start) == none ? start.selection.hex : Hex()));
    });
    menu.add(
        Text::tr("Add a T&eam…"), "addPlayer", [](const Start& start) { return teamDialog(start, start.nextSeat()); },
        Menu::hasFreeSeat);
    menu.separate();
    menu.addMap<PlanetEditor>(Text::tr("Edit the &Map…"));
    menu.add(Text::tr("&Settings and House Rules…"), "editRules", rulesDialog);
    return menu.actions;
}

} // namespace flagplot::league
