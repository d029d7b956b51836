#include "views/games/card_fleets/edit_actions.h"

#include "model/core/limits.h"
#include "model/games/card_fleets/position_json.h"
#include "model/games/card_fleets/presentation/wording.h"
#include "model/games/card_fleets/reading/deck.h"
#include "views/dialogs/edit_dialog.h"
#include "views/games/card_fleets/board_editor.h"
#include "views/games/card_fleets/card_editor.h"
#include "views/widgets/fields.h"
#include "views/widgets/settings_form.h"
#include "views/widgets/widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QRegularExpression>

namespace flagplot::cf {
namespace {

using EditDialog = PositionDialog<Position, positionOf>;

/// Without an `index` it adds a ship, for the selected player on the selected hex.
QDialog* shipDialog(Campaign& campaign, int index, const Selection& selection, QWidget* parent) {
    auto* dialog = new EditDialog(index == none ? Text::tr("Add a Ship") : Text::tr("Change a Ship"), campaign, parent);
    const Position& before = dialog->before;
    const Ship old = before.ships.value(index, {.player = std::max(0, selection.seat), .hex = selection.hex});
    QComboBox* player = dialog->add(Text::tr("&Player:"), seatBox("player", campaign.standing().seats, old.player));
    QComboBox* card = dialog->add(Text::tr("&Card:"), comboBox("card", cardNames(before.cards), old.card));
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", old.name, Text::tr("After its card")));
    QLineEdit* hex = dialog->add(Text::tr("He&x:"), lineEdit("hex", toText(old.hex)));
    QSpinBox* damage =
        dialog->add(Text::tr("&Damage:"), spinBox("damage", 0, before.cardOf(old).figures.health - 1, old.damage));
    name->setMaxLength(limits::nameLength);
    QObject::connect(card, &QComboBox::currentIndexChanged, damage,
                     [damage, &before](int chosen) { damage->setMaximum(before.cards[chosen].figures.health - 1); });
    if (index != none)
        dialog->offerRemoval(Text::tr("Remove the Ship"),
                             [index](Position& position) { position.ships.removeAt(index); });
    return dialog->makes([=](Position& position) -> Status {
        const Result<Hex> place = hexIn(hex);
        if (!place)
            return place.problems();
        Ship ship = position.newShip(player->currentIndex(), card->currentIndex(), *place);
        ship.id = index == none ? ship.id : old.id;
        ship.name = name->text().trimmed().isEmpty() ? ship.name : name->text().trimmed();
        ship.damage = damage->value();
        (index == none ? position.ships.emplace_back() : position.ships[index]) = ship;
        return done;
    });
}

/// The GM's word stands above the limit on decks, so only what cannot be read is refused.
Status takeDeck(Position& position, int seat, const QString& text) {
    DeckReading deck = readDeck(position, seat, text);
    deck.problems.removeIf([](const Problem& problem) { return problem.line == 0; });
    if (!deck.problems.isEmpty())
        return deck.problems;
    position.players[seat].deck = deck.cards;
    return done;
}

Status takeHome(Position& position, int seat, const QString& text) {
    static const QRegularExpression border("[,\\s]+");
    Problems problems;
    const QJsonArray areas = QJsonArray::fromStringList(text.split(border, Qt::SkipEmptyParts));
    position.players[seat].territory = JsonField(areas, problems).area(position.map);
    return hasErrors(problems) ? problems : Status(done);
}

QDialog* playerDialog(Campaign& campaign, int seat, QWidget* parent) {
    const bool exists = seat < campaign.standing().seats.size();
    auto* dialog = new EditDialog(exists ? Text::tr("Change a Player") : Text::tr("Add a Player"), campaign, parent);
    const Homeland fresh = newHomeland(seat);
    const auto player = std::make_shared<Player>(dialog->before.players.value(seat, {fresh.name, fresh.colour}));
    QLineEdit* name = dialog->add(Text::tr("&Name:"), lineEdit("name", player->name));
    QLineEdit* handle = dialog->add(Text::tr("&Handle:"), lineEdit("handle", dialog->details.handles.value(seat)));
    dialog->add(Text::tr("&Colour:"),
                colourButton(seat, player->colour, [player](const QString& colour) { player->colour = colour; }));
    QLineEdit* home = dialog->add(Text::tr("Ho&me hexes:"),
                                  lineEdit("home", toRectangles(player->territory).join(", "), "A1:B4, C1"));
    QLineEdit* deck =
        dialog->add(Text::tr("Cards &left:"),
                    lineEdit("deck", deckText(player->deck, dialog->before.cards).trimmed().replace('\n', ", ")));
    QSpinBox* points = dialog->add(Text::tr("Saved &points:"), spinBox("points", 0, largestCount, player->points));
    QSpinBox* destroyed =
        dialog->add(Text::tr("Strength &destroyed:"), spinBox("destroyed", 0, largestCount, player->destroyed));
    QSpinBox* rating = dialog->add(Text::tr("R&ating:"), spinBox("rating", 0, largestRating, player->rating));
    QSpinBox* handicap =
        dialog->add(Text::tr("&Extra deck strength:"), spinBox("handicap", 0, largestDeckStrength, player->handicap));
    QCheckBox* out = dialog->add(QString(), new QCheckBox(Text::tr("&Out of the game: their ships go")));
    out->setObjectName("out");
    out->setChecked(player->eliminated);
    out->setVisible(exists);
    name->setMaxLength(limits::nameLength);
    return dialog->makes([=](Position& position) -> Status {
        player->name = name->text().trimmed();
        player->points = points->value();
        player->destroyed = destroyed->value();
        player->rating = rating->value();
        player->handicap = handicap->value();
        player->eliminated = out->isChecked();
        (exists ? position.players[seat] : position.players.emplace_back()) = *player;
        dialog->setHandle(seat, handle->text().trimmed());
        const Status homeTaken = home->isModified() ? takeHome(position, seat, home->text()) : done;
        return homeTaken && deck->isModified() ? takeDeck(position, seat, deck->text()) : homeTaken;
    });
}

QDialog* rulesDialog(Campaign& campaign, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Settings and House Rules"), campaign, parent);
    auto* rules = new SettingsForm(settingsOf(settingsTable()), houseRules());
    rules->load(toJson(dialog->before));
    dialog->setBody(rules);
    QComboBox* mover =
        dialog->add(Text::tr("Whose &turn it is:"), seatBox("mover", campaign.standing().seats, dialog->before.mover));
    QSpinBox* round = dialog->add(Text::tr("Roun&d:"), spinBox("round", 1, largestCount, dialog->before.round));
    QCheckBox* playOn = dialog->add(QString(), new QCheckBox(Text::tr("Set the win aside, and play &on")));
    playOn->setVisible(campaign.isOver());
    return dialog->makes([=](Position& position) -> Status {
        takeRules(position, rules->appliedTo({}));
        position.mover = mover->currentIndex();
        position.round = round->value();
        if (playOn->isChecked() && std::ranges::count(position.players, false, &Player::eliminated) < 2)
            return error(Text::tr("Only one player is left. Bring another back into the game first (P5)."));
        if (playOn->isChecked())
            position.winners.clear();
        return done;
    });
}

QDialog* cardsDialog(Campaign& campaign, QWidget* parent) {
    auto* dialog = new EditDialog(Text::tr("Cards"), campaign, parent);
    auto* editor = new CardEditor;
    editor->load(dialog->before.cards);
    dialog->askBeforeLosing([=] { return editor->cards() != dialog->before.cards; });
    dialog->setBody(editor);
    sizeForMap(dialog);
    return dialog->makes([=](Position& position) -> Status {
        const Result<Position> changed = withCards(position, editor->cards());
        if (changed)
            position = *changed;
        return changed ? Status(done) : changed.problems();
    });
}

} // namespace

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) {
    Campaign& campaign = viewModel.campaign();
    const Selection& selected = viewModel.selection();
    const auto seats = [&campaign] { return static_cast<int>(campaign.standing().seats.size()); };
    const auto forSelection = [=, &campaign, &selected] {
        if (const int ship = positionOf(campaign.state())->shipWithId(selected.id); ship != none)
            return shipDialog(campaign, ship, selected, parent);
        return selected.seat >= 0 ? playerDialog(campaign, selected.seat, parent) : cardsDialog(campaign, parent);
    };
    EditMenu menu(viewModel);
    menu.add(Text::tr("&Change or Remove the Selected…"), "editSelected", forSelection,
             [&selected] { return !selected.id.isEmpty() || selected.seat >= 0; })
        ->setShortcut(Qt::Key_F2);
    menu.add(Text::tr("Add a S&hip…"), "addShip",
             [=, &campaign, &selected] { return shipDialog(campaign, none, selected, parent); });
    menu.add(Text::tr("Edit the &Map…"), "editMap", [=, &campaign] {
        return (new EditDialog(Text::tr("Edit the Map"), campaign, parent))->editsMapWith(new BoardEditor);
    });
    menu.separate();
    menu.add(
        Text::tr("Deck and Points, or Replace or Drop the Selected &Player…"), "editPlayer",
        [=, &campaign, &selected] { return playerDialog(campaign, selected.seat, parent); },
        [&selected] { return selected.seat >= 0; });
    menu.add(
        Text::tr("Add a P&layer…"), "addPlayer", [=, &campaign] { return playerDialog(campaign, seats(), parent); },
        [=] { return seats() < limits::players; });
    menu.separate();
    menu.add(Text::tr("&Settings and House Rules…"), "editRules",
             [=, &campaign] { return rulesDialog(campaign, parent); });
    menu.add(Text::tr("Car&ds…"), "editCards", [=, &campaign] { return cardsDialog(campaign, parent); });
    return menu.actions();
}

} // namespace flagplot::cf
