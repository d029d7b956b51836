#include "views/games/close_quarters/edit_dialogs.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/games/close_quarters/edits.h"
#include "model/games/close_quarters/game.h"
#include "model/games/close_quarters/maps.h"
#include "views/dialogs/edit_dialog.h"
#include "views/games/close_quarters/catalogue_editor.h"
#include "views/games/close_quarters/forms.h"
#include "views/games/close_quarters/map_editor.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>
#include <QLineEdit>

namespace flagplot::cq {
namespace {

using EditDialog = PositionDialog<Position, positionOf>;

} // namespace

QDialog* unitDialog(Campaign& campaign, const Unit& unit, QWidget* parent) {
    const int index = positionOf(campaign.state())->unitWithId(unit.id);
    auto* dialog = new EditDialog(index == none ? Text::tr("Add a Unit") : Text::tr("Change a Unit"), campaign, parent);
    auto* fields = new UnitFields(dialog->before, dialog->form(), dialog);
    fields->load(dialog->before, unit);
    if (index != none)
        dialog->offerRemoval(Text::tr("Remove the Unit"), [id = unit.id](Position& position) {
            position.removeUnits([&](const Unit& it) { return it.id == id; });
        });
    return dialog->makes([=](Position& position) -> Status {
        const Result<Unit> changed = fields->unit();
        if (!changed)
            return changed.problems();
        (index == none ? position.units.emplace_back() : position.units[index]) = *changed;
        return done;
    });
}

QDialog* buildDialog(Campaign& campaign, const Build& build, QWidget* parent) {
    const bool exists = positionOf(campaign.state())->builds.contains(build);
    auto* dialog = new EditDialog(exists ? Text::tr("Change a Build") : Text::tr("Add a Build"), campaign, parent);
    QComboBox* player = dialog->add(Text::tr("&Player:"), seatBox("player", campaign.standing().seats, build.player));
    QComboBox* type = dialog->add(Text::tr("&Class:"), classBox("class", dialog->before.catalogue, build.type));
    QLineEdit* hex = dialog->add(Text::tr("&Hex:"), lineEdit("hex", toText(build.hex)));
    QSpinBox* paid = dialog->add(Text::tr("P&aid:"), spinBox("paid", 0, 10'000, build.paid));
    if (exists)
        dialog->offerRemoval(Text::tr("Remove the Build"),
                             [build](Position& position) { position.builds.removeOne(build); });
    return dialog->makes([=](Position& position) -> Status {
        const Result<Hex> site = hexIn(hex);
        if (!site)
            return site.problems();
        (exists ? position.builds[position.builds.indexOf(build)] : position.builds.emplace_back()) = {
            player->currentIndex(), type->currentIndex(), *site, paid->value(), build.name};
        return done;
    });
}

QDialog* playerDialog(Campaign& campaign, int seat, QWidget* parent) {
    const bool exists = seat < campaign.standing().seats.size();
    auto* dialog = new EditDialog(exists ? Text::tr("Change a Player") : Text::tr("Add a Player"), campaign, parent);
    const auto player = std::make_shared<Player>(dialog->before.players.value(seat, newPlayer(seat)));
    dialog->form().addRow(
        plainLabel(exists ? Text::tr("To replace a player, give the seat the newcomer's name and handle.")
                          : Text::tr("Afterwards, paint their territory on the map and add their units.")));
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", player->name));
    QLineEdit* handle = dialog->add(Text::tr("&Handle:"), lineEdit("handle", dialog->details.handles.value(seat)));
    dialog->add(Text::tr("&Colour:"),
                colourButton(seat, player->colour, [player](const QString& colour) { player->colour = colour; }));
    QComboBox* faction = dialog->add(Text::tr("&Faction:"),
                                     factionBox("faction", dialog->before.catalogue, exists ? player->faction : 0));
    QComboBox* edge =
        dialog->add(Text::tr("Home &edge:"), comboBox("edge", edgeNames(), static_cast<int>(player->edge)));
    QSpinBox* medals = dialog->add(Text::tr("&Medals:"), spinBox("medals", 0, 100'000, player->medals));
    QCheckBox* out = dialog->add(QString(), new QCheckBox(Text::tr("&Out of the game: their units and builds go")));
    out->setObjectName("out");
    out->setChecked(player->eliminated);
    out->setVisible(exists);
    name->setMaxLength(limits::nameLength);
    return dialog->makes([=](Position& position) -> Status {
        player->name = name->text().trimmed();
        player->faction = faction->currentIndex() - 1;
        player->edge = static_cast<Edge>(edge->currentIndex());
        player->medals = medals->value();
        player->eliminated = false;
        (exists ? position.players[seat] : position.players.emplace_back()) = *player;
        if (out->isChecked())
            position.eliminate(seat);
        dialog->setHandle(seat, handle->text().trimmed());
        return done;
    });
}

QDialog* objectiveDialog(Campaign& campaign, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Announce an Objective"), campaign, parent);
    QLineEdit* text =
        dialog->add(Text::tr("&Objective:"), lineEdit("text", {}, Text::tr("End a turn on the station at F9")));
    QSpinBox* medals = dialog->add(Text::tr("&Medals:"), spinBox("medals", 0, 1000, 1));
    return dialog->makes([=](Position& position) -> Status {
        if (text->text().trimmed().isEmpty())
            return error(Text::tr("Say what the objective is."));
        position.objectives << Objective{text->text().simplified(), medals->value()};
        return done;
    });
}

QDialog* awardDialog(Campaign& campaign, int objective, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Award an Objective"), campaign, parent);
    QStringList texts;
    for (const Objective& it : dialog->before.objectives)
        texts << fill("%1 (%2)", it.text, Text::tr("%n medal(s)", nullptr, it.medals));
    QComboBox* which = dialog->add(Text::tr("&Objective:"), comboBox("objective", texts, objective));
    which->setMinimumContentsLength(50);
    QComboBox* player = dialog->add(Text::tr("&Achieved by:"), seatBox("player", campaign.standing().seats));
    dialog->offerRemoval(Text::tr("Withdraw the Objective"),
                         [=](Position& position) { position.objectives.removeAt(which->currentIndex()); });
    return dialog->makes([=](Position& position) -> Status {
        awardObjective(position, which->currentIndex(), player->currentIndex());
        return done;
    });
}

QDialog* rulesDialog(Campaign& campaign, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Settings and House Rules"), campaign, parent);
    auto* rules = new RulesForm;
    rules->load(dialog->before);
    dialog->setBody(rules);
    QCheckBox* playOn = dialog->add(QString(), new QCheckBox(Text::tr("Set the win aside, and play &on")));
    playOn->setVisible(campaign.isOver());
    return dialog->makes([=](Position& position) -> Status {
        position = rules->appliedTo(position);
        if (playOn->isChecked())
            position.winners.clear();
        return done;
    });
}

QDialog* mapDialog(Campaign& campaign, QWidget* parent) {
    return (new EditDialog(Text::tr("Edit the Map"), campaign, parent))->editsMapWith(new MapEditor);
}

QDialog* catalogueDialog(Campaign& campaign, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Catalogue"), campaign, parent);
    auto* editor = new CatalogueEditor(dialog->before.catalogue);
    dialog->askBeforeLosing([=] { return editor->json() != toJson(dialog->before.catalogue); });
    dialog->setBody(editor);
    sizeForMap(dialog);
    return dialog->makes([=](Position& position) -> Status {
        const Result<Position> changed = withCatalogue(position, editor->json());
        if (!changed)
            return changed.problems();
        position = *changed;
        return done;
    });
}

} // namespace flagplot::cq
