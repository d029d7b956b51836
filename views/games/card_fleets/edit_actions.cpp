#include "model/games/card_fleets/position_json.h"
#include "model/games/card_fleets/presentation/wording.h"
#include "model/games/card_fleets/reading/deck.h"
#include "views/dialogs/edit_dialog.h"
#include "views/games/card_fleets/board_editor.h"
#include "views/games/card_fleets/card_editor.h"
#include "views/games/card_fleets/ui.h"
#include "views/widgets/settings_form.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QRegularExpression>

namespace flagplot::cf {
namespace {

using EditDialog = PositionDialog<Position>;
using Menu = EditMenu<Position>;
using Start = Menu::Start;

/// Without an `index` it adds a ship, for the selected player on the selected hex.
QDialog* shipDialog(const Start& start, int index) {
    auto* dialog = new EditDialog(index == none ? Text::tr("Add a Ship") : Text::tr("Change a Ship"), start);
    const Position& before = dialog->before;
    const Ship old = before.ships.value(index, {.player = start.seat(), .hex = start.selection.hex});
    QComboBox* player =
        dialog->add(Text::tr("&Player:"), seatBox("player", start.campaign->standing().seats, old.player));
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

QDialog* playerDialog(const Start& start, int seat) {
    const bool exists = seat < start.nextSeat();
    auto* dialog = new EditDialog(exists ? Text::tr("Change a Player") : Text::tr("Add a Player"), start);
    const Homeland fresh = newHomeland(seat);
    const auto player = std::make_shared<Player>(dialog->before.players.value(seat, {fresh.name, fresh.colour}));
    dialog->addIdentity(seat, player);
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
    QCheckBox* out =
        dialog->addCheckBox(Text::tr("&Out of the game: their ships go"), "out", player->eliminated, exists);
    return dialog->makes([=](Position& position) -> Status {
        player->points = points->value();
        player->destroyed = destroyed->value();
        player->rating = rating->value();
        player->handicap = handicap->value();
        player->eliminated = out->isChecked();
        (exists ? position.players[seat] : position.players.emplace_back()) = *player;
        const Status homeTaken = home->isModified() ? takeHome(position, seat, home->text()) : done;
        return homeTaken && deck->isModified() ? takeDeck(position, seat, deck->text()) : homeTaken;
    });
}

QDialog* rulesDialog(const Start& start) {
    auto* dialog = new EditDialog(Text::tr("Settings and House Rules"), start);
    auto* rules = new SettingsForm(settingsOf(settingsTable()), houseRules());
    rules->load(toJson(dialog->before));
    dialog->setBody(rules);
    QComboBox* mover = dialog->add(Text::tr("Whose &turn it is:"),
                                   seatBox("mover", start.campaign->standing().seats, dialog->before.mover));
    QSpinBox* round = dialog->add(Text::tr("Roun&d:"), spinBox("round", 1, largestCount, dialog->before.round));
    QCheckBox* playOn =
        dialog->addCheckBox(Text::tr("Set the win aside, and play &on"), "playOn", false, start.campaign->isOver());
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

QDialog* cardsDialog(const Start& start) {
    auto* dialog = new EditDialog(Text::tr("Cards"), start);
    auto* editor = new CardEditor;
    editor->load(dialog->before.cards);
    dialog->askBeforeLosing([=] { return editor->cards() != dialog->before.cards; });
    dialog->setBody(editor);
    sizeForMap(dialog);
    return dialog->makes([=](Position& position) { return withCards(position, editor->cards()).putIn(position); });
}

} // namespace

QList<QAction*> editActions(CampaignViewModel& viewModel, QWidget* parent) {
    Menu menu(viewModel, parent);
    menu.addSelected([](const Start& start) {
        if (const int ship = start.position.shipWithId(start.selection.id); ship != none)
            return shipDialog(start, ship);
        return Menu::hasPlayer(start) ? playerDialog(start, start.seat()) : cardsDialog(start);
    });
    menu.add(Text::tr("Add a S&hip…"), "addShip", [](const Start& start) { return shipDialog(start, none); });
    menu.addMap<BoardEditor>(Text::tr("Edit the &Map…"));
    menu.separate();
    menu.add(
        Text::tr("Deck and Points, or Replace or Drop the Selected &Player…"), "editPlayer",
        [](const Start& start) { return playerDialog(start, start.seat()); }, Menu::hasPlayer);
    menu.add(
        Text::tr("Add a P&layer…"), "addPlayer",
        [](const Start& start) { return playerDialog(start, start.nextSeat()); }, Menu::hasFreeSeat);
    menu.separate();
    menu.add(Text::tr("&Settings and House Rules…"), "editRules", rulesDialog);
    menu.add(Text::tr("Car&ds…"), "editCards", cardsDialog);
    return menu.actions;
}

} // namespace flagplot::cf
