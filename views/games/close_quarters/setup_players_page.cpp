#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/games/close_quarters/maps.h"
#include "views/board/board_view.h"
#include "views/games/close_quarters/forms.h"
#include "views/games/close_quarters/setup_pages.h"
#include "views/panels/widgets.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QWizardPage>

namespace flagplot::cq {
namespace {

class PlayersPage : public QWizardPage {
public:
    explicit PlayersPage(SetUpDraft& draft) : draft_(draft) {
        setTitle(Text::tr("Seat the players"));
        rows_->setWidgetResizable(true);
        add_ = button(Text::tr("&Add a Seat"), "addSeat", this, [this] {
            draft_.board.players << newPlayer(static_cast<int>(draft_.board.players.size()));
            initializePage();
        });
        remove_ = button(Text::tr("&Remove the Last Seat"), "removeSeat", this, [this] {
            draft_.board.players.removeLast();
            draft_.board.mines.removeIf([&](const Mine& mine) { return mine.player == draft_.board.players.size(); });
            initializePage();
        });
        setLayout(
            row({sideBar(column({{rows_, 1},
                                 row({add_, remove_, nullptr}),
                                 plainLabel(Text::tr(
                                     "Units retreat towards their home edge. A handle is how reminders call a player. "
                                     "Territories are painted on the next page."))}),
                         600),
                 {preview_, 1}}));
    }

    void initializePage() override {
        const Position& board = draft_.board;
        auto* grid = new QGridLayout;
        int column = 1;
        for (const QString& heading :
             {Text::tr("Name"), Text::tr("Forum handle"), Text::tr("Faction"), Text::tr("Home edge")})
            grid->addWidget(headingLabel(heading), 0, column++);
        draft_.desk.handles.resize(board.players.size());
        for (int seat = 0; seat < board.players.size(); ++seat)
            addRow(*grid, seat);
        grid->setRowStretch(grid->rowCount(), 1);
        auto* panel = new QWidget;
        panel->setLayout(grid);
        rows_->setWidget(panel);
        add_->setEnabled(board.players.size() < limits::players);
        remove_->setEnabled(board.players.size() > 2 && board.units.isEmpty() && board.builds.isEmpty() &&
                            board.objectives.isEmpty() && board.shifts.isEmpty());
        preview_->setPicture(draft_.picture());
    }

    bool validatePage() override {
        QStringList seen;
        Problems problems;
        for (const QString& name : draft_.board.playerNames()) {
            if (const QString fault = nameFault(name); !fault.isEmpty())
                problems << error(fill(Text::tr("Seat %1: %2."), seen.size() + 1, fault));
            else if (seen.contains(name, Qt::CaseInsensitive))
                problems << error(fill(Text::tr("Two players are called “%1”."), name));
            seen << name;
        }
        if (!problems.isEmpty())
            showProblems(this, problems);
        return problems.isEmpty();
    }

private:
    void addRow(QGridLayout& grid, int seat) {
        const auto player = [this, seat]() -> Player& { return draft_.board.players[seat]; };
        QLineEdit* name = named(lineEdit(fill("name%1", seat), player().name), Text::tr("Name"));
        QLineEdit* handle = named(lineEdit(fill("handle%1", seat), draft_.desk.handles[seat], Text::tr("optional")),
                                  Text::tr("Forum handle"));
        QComboBox* faction = factionBox(fill("faction%1", seat), draft_.board.catalogue, player().faction);
        QComboBox* edge =
            named(comboBox(fill("edge%1", seat), edgeNames(), static_cast<int>(player().edge)), Text::tr("Home edge"));
        QPushButton* colour = colourButton(seat, player().colour, [=, this](const QString& chosen) {
            player().colour = chosen;
            preview_->setPicture(draft_.picture());
        });
        name->setMaxLength(limits::nameLength);
        connect(name, &QLineEdit::textChanged, this, [=](const QString& text) { player().name = text.trimmed(); });
        connect(handle, &QLineEdit::textChanged, this,
                [this, seat](const QString& text) { draft_.desk.handles[seat] = text.trimmed(); });
        connect(faction, &QComboBox::currentIndexChanged, this, [=](int index) { player().faction = index - 1; });
        connect(edge, &QComboBox::currentIndexChanged, this,
                [=](int index) { player().edge = static_cast<Edge>(index); });
        int column = 0;
        for (QWidget* field : std::initializer_list<QWidget*>{colour, name, handle, faction, edge})
            grid.addWidget(field, seat + 1, column++);
    }

    SetUpDraft& draft_;
    QScrollArea* rows_ = new QScrollArea;
    BoardView* preview_ = new BoardView;
    QPushButton* add_;
    QPushButton* remove_;
};

} // namespace

QWizardPage* playersPage(SetUpDraft& draft) {
    return new PlayersPage(draft);
}

} // namespace flagplot::cq
