#include "model/core/text.h"
#include "model/games/close_quarters/edits.h"
#include "model/games/close_quarters/presentation/picture.h"
#include "views/board/board_view.h"
#include "views/games/close_quarters/forms.h"
#include "views/games/close_quarters/setup_pages.h"
#include "views/widgets/widgets.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QWizardPage>

namespace flagplot::cq {
namespace {

class RunningGamePage : public QWizardPage {
public:
    explicit RunningGamePage(SetUpDraft& draft) : draft_(draft) {
        setTitle(Text::tr("Place the game as it stands"));
        board_->setObjectName("runningBoard");
        side_->setWidgetResizable(true);
        side_->setFrameShape(QFrame::NoFrame);
        setLayout(row({sideBar(column({side_}), 380), {column({{board_, 1}, message_}), 1}}));
        connect(board_, &BoardView::clicked, this, [this](Hex hex, const QString& id) { click(hex, id); });
    }

    void initializePage() override {
        Position& board = draft_.board;
        board.turn = std::max(2, board.turn);
        auto* panel = new QWidget;
        auto* form = new QFormLayout(panel);
        QSpinBox* turn = spinBox("turn", 1, 100'000, board.turn);
        connect(turn, &QSpinBox::valueChanged, this, [&board](int value) { board.turn = value; });
        form->addRow(Text::tr("&Turn to play next:"), turn);
        QComboBox* scorer = seatBox("scorer", seatsOf(board));
        QSpinBox* medals = named(spinBox("medals", 0, 100'000, board.players.first().medals), Text::tr("Medals"));
        connect(scorer, &QComboBox::currentIndexChanged, this,
                [medals, &board](int seat) { medals->setValue(board.players[seat].medals); });
        connect(medals, &QSpinBox::valueChanged, this,
                [scorer, &board](int value) { board.players[scorer->currentIndex()].medals = value; });
        form->addRow(Text::tr("Medals:"), row({{scorer, 1}, medals}));

        form->addRow(headingLabel(Text::tr("Place units")));
        player_ = seatBox("placePlayer", seatsOf(board));
        class_ = classBox("placeClass", board.catalogue, 0);
        form->addRow(Text::tr("&For:"), player_);
        form->addRow(Text::tr("Of c&lass:"), class_);
        form->addRow(headingLabel(Text::tr("The selected unit")));
        details_ = new QWidget;
        auto* detailsForm = new QFormLayout(details_);
        detailsForm->setContentsMargins({});
        fields_ = new UnitFields(board, *detailsForm, details_);
        connect(fields_, &UnitFields::edited, this, [this] { change(); });
        detailsForm->addRow(button(Text::tr("&Remove It"), "removeUnit", this, [this] {
            draft_.board.units.removeAt(selected_);
            select(none);
        }));
        form->addRow(details_);
        side_->setWidget(panel);
        select(none);
    }

    bool validatePage() override {
        Position& board = draft_.board;
        for (int seat = 0; seat < board.players.size(); ++seat) {
            Player& player = board.players[seat];
            if (const QList<int> units = board.unitsOf(seat); !units.isEmpty() && player.faction == none)
                player.faction = board.classOf(board.units[units.first()]).faction;
            else if (units.isEmpty() && !board.isSetUp() && !player.eliminated)
                return refuse({error(
                    fill(Text::tr("%1 has no units. Place some, or go back and remove the seat."), player.name))});
        }
        return true;
    }

private:
    bool refuse(const Problems& problems) {
        message_->setText(toText(problems.mid(0, 2)));
        return false;
    }

    /// Takes the changed board if it is sound. Factions may still be open, so it is judged as a set-up.
    bool adopt(const Position& changed) {
        Position before = draft_.board;
        Position after = changed;
        before.turn = after.turn = 1;
        if (const Result<Edit> step = editBetween(before, after); !step)
            return refuse(step.problems());
        draft_.board = changed;
        return true;
    }

    void click(Hex hex, const QString& id) {
        Position changed = draft_.board;
        const int unit = changed.unitWithId(id);
        if (unit != none && (changed.units[unit].player == player_->currentIndex() || unit != selected_)) {
            select(unit);
            return;
        }
        changed.units << newUnit(changed, player_->currentIndex(), class_->currentIndex(), hex);
        if (adopt(changed))
            select(static_cast<int>(changed.units.size()) - 1);
    }

    void change() {
        const Result<Unit> unit = fields_->unit();
        if (!unit)
            refuse(unit.problems());
        if (!unit || selected_ == none || *unit == draft_.board.units[selected_])
            return;
        Position changed = draft_.board;
        changed.units[selected_] = *unit;
        if (adopt(changed))
            select(selected_);
    }

    void select(int unit) {
        selected_ = unit;
        if (unit != none)
            fields_->load(draft_.board, draft_.board.units[unit]);
        details_->setEnabled(unit != none);
        board_->setPicture(draft_.picture());
        board_->setMarked(draft_.board.units.value(unit).hex);
        message_->setText(Text::tr("Click a hex to place a unit, or a unit to change it. Builds and objectives can be "
                                   "added afterwards, from the GM menu."));
    }

    SetUpDraft& draft_;
    BoardView* board_ = new BoardView;
    QScrollArea* side_ = new QScrollArea;
    QLabel* message_ = plainLabel({}, "message");
    QComboBox* player_ = nullptr;
    QComboBox* class_ = nullptr;
    QWidget* details_ = nullptr;
    UnitFields* fields_ = nullptr;
    int selected_ = none;
};

} // namespace

QWizardPage* runningGamePage(SetUpDraft& draft) {
    return new RunningGamePage(draft);
}

} // namespace flagplot::cq
