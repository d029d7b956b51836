#include "model/games/station_defense/edits.h"
#include "model/games/station_defense/presentation/wording.h"
#include "model/games/station_defense/rules/march.h"
#include "views/dialogs/edit_dialog.h"
#include "views/games/station_defense/editors.h"
#include "views/games/station_defense/ui.h"
#include "views/widgets/widgets.h"

namespace flagplot::sd {
namespace {

using EditDialog = PositionDialog<Position>;
using Menu = EditMenu<Position>;
using Start = Menu::Start;

QDialog* pieceDialog(const Start& start) {
    const Hex cell = start.selection.hex;
    auto* dialog = new EditDialog(fill(Text::tr("The Piece on %1"), cell), start);
    QStringList kinds{Text::tr("Anarchy ship")};
    for (int type = 0; type < typeCount; ++type)
        kinds << typeName(dialog->before.rules, type);
    QComboBox* kind = dialog->add(Text::tr("&Piece:"), comboBox("piece", kinds, dialog->before.field.typeAt(cell) + 1));
    QLineEdit* place = dialog->add(Text::tr("&Cell:"), lineEdit("cell", toText(cell)));
    const auto remove = [=](Position& position) {
        position.field.removeShips(Cells(cell));
        position.field.removeModule(cell);
    };
    dialog->offerRemoval(Text::tr("Take It Off"), remove);
    return dialog->makes([=](Position& position) -> Status {
        const Result<Hex> to = hexIn(place);
        if (!to)
            return to.problems();
        remove(position);
        if (const Fault fault =
                position.field.taken().has(*to) ? Fault{Fault::Taken, *to} : judgeCell(position.rules.board, *to))
            return error(toText(fault));
        if (kind->currentIndex() == 0)
            position.field.addShip(*to);
        else
            position.field.addModule({*to, kind->currentIndex() - 1});
        return done;
    });
}

QDialog* boardDialog(const Start& start) {
    auto* dialog = new EditDialog(Text::tr("Edit the Board and Pieces"), start);
    return dialog->editsMapWith(new BoardEditor(&dialog->before.rules));
}

QDialog* turnDialog(const Start& start) {
    auto* dialog = new EditDialog(Text::tr("The Turn and the Players"), start);
    const Position& before = dialog->before;
    const Field& field = before.field;
    QStringList movers{field.stage == Stage::SetUp ? Text::tr("The Coalition, to set up") : Text::tr("The Anarchy")};
    for (int type = 0; type < typeCount; ++type)
        movers << fill(Text::tr("The Coalition, with %1"), typeName(before.rules, type));
    QStringList corners{Text::tr("Not yet picked")};
    for (const Hex corner : before.rules.board.corners())
        corners << toText(corner);
    QComboBox* mover = dialog->add(Text::tr("To &move:"), comboBox("mover", movers, field.rolledType + 1));
    QComboBox* corner =
        dialog->add(Text::tr("The Anarchy's &corner:"),
                    comboBox("corner", corners, std::max<int>(0, corners.indexOf(toText(field.corner)))));
    QSpinBox* quiet = dialog->add(Text::tr("&Quiet rounds so far:"), spinBox("quiet", 0, 999, field.quietRounds));
    QComboBox* resigned = dialog->add(
        Text::tr("Has resi&gned:"),
        comboBox("resigned", {Text::tr("Nobody"), sideName(anarchy), sideName(coalition)}, field.resigned + 1));
    const std::array names{
        dialog->add(Text::tr("The &Anarchy's player:"), lineEdit("name0", before.players[anarchy].name)),
        dialog->add(Text::tr("The C&oalition's player:"), lineEdit("name1", before.players[coalition].name))};
    return dialog->makes([=](Position& position) -> Status {
        Field& changed = position.field;
        if (const int type = mover->currentIndex() - 1; type != changed.rolledType) {
            if (type != none && changed.modulesOf(type).isEmpty())
                return error(Text::tr("No module of that type is on the board (K1)."));
            changed.stage = type == none ? Stage::Anarchy : Stage::Coalition;
            changed.rolledType = type;
        }
        changed.corner = parseHex(corner->currentText()).value_or(Hex{});
        changed.quietRounds = quiet->value();
        changed.resigned = resigned->currentIndex() - 1;
        for (const int seat : {anarchy, coalition})
            position.players[seat].name = names[seat]->text();
        return done;
    });
}

QDialog* rulesDialog(const Start& start) {
    auto* dialog = new EditDialog(Text::tr("Reserve, Settings and House Rules"), start);
    auto* form = new RulesForm;
    form->load(dialog->before);
    form->setMinimumWidth(form->fontMetrics().averageCharWidth() * 90);
    dialog->setBody(form);
    return dialog->makes([=](Position& position) { form->applyTo(position); });
}

QDialog* weaponsDialog(const Start& start) {
    auto* dialog = new EditDialog(Text::tr("Modules and Weapons"), start);
    auto* form = new WeaponsForm;
    form->load(dialog->before.rules);
    dialog->askBeforeLosing([=] { return !form->types() || *form->types() != dialog->before.rules.types; });
    dialog->setBody(form);
    sizeForMap(dialog);
    return dialog->makes([=](Position& position) { return form->types().putIn(position.rules.types); });
}

} // namespace

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) {
    Menu menu(viewModel, parent);
    menu.addSelected(pieceDialog, [](const Start& start) { return !start.selection.id.isEmpty(); });
    menu.add(Text::tr("Edit the &Board and Pieces…"), "editMap", boardDialog);
    menu.add(Text::tr("The &Turn and the Players…"), "editTurn", turnDialog);
    menu.separate();
    menu.add(Text::tr("Reserve, &Settings and House Rules…"), "editRules", rulesDialog);
    menu.add(Text::tr("Modules and &Weapons…"), "editWeapons", weaponsDialog);
    return menu.actions;
}

} // namespace flagplot::sd
