#include "model/game/position_json.h"
#include "model/games/league/edits.h"
#include "model/games/league/maps.h"
#include "model/games/league/position_json.h"
#include "model/games/league/presentation/picture.h"
#include "views/board/board_view.h"
#include "views/games/league/planet_editor.h"
#include "views/games/league/ui.h"
#include "views/setup/map_page.h"
#include "views/setup/seats_page.h"
#include "views/widgets/settings_form.h"
#include "views/widgets/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QWizardPage>

namespace flagplot::league {
namespace {

class SetUp final : public PositionDraft<Position> {
public:
    [[nodiscard]] QList<QWizardPage*> makePages() override;
    [[nodiscard]] bool isUnderWay() const override { return board.turn > 1; }

    void setLayout(const MapLayout& layout) override {
        while (board.players.size() < layout.players.size())
            board.players << newTeam(static_cast<int>(board.players.size()));
        PositionDraft::setLayout(layout);
        board.prune();
    }

    /// Each team starts with a home in the middle of what would be its territory.
    void startOn(const MapLayout& layout, bool isGenerated) override {
        PositionDraft::startOn(layout, isGenerated);
        for (int seat = 0; seat < layout.players.size(); ++seat)
            if (const QList<Hex>& land = layout.players[seat].territory; !land.isEmpty())
                settleHome(board, seat, {land[land.size() / 2].row, (land.first().column + land.last().column) / 2});
        board.sortPlanets();
        startAfresh(board);
    }

    /// The source gives each force its choice, so a new league asks for it.
    void startAfresh(const Position& opening) {
        board = opening;
        board.alwaysAsk = true;
    }
};

MapSource galaxySource(SetUp& draft) {
    QSpinBox* teams = spinBox("teams", 2, limits::players, 4);
    QSpinBox* planets = spinBox("planetsEach", fewestPlanetsEach, mostPlanetsEach, usualPlanetsEach);
    QSpinBox* seed = spinBox("seed", 0, 999'999'999, 1);
    auto* form = new QFormLayout;
    form->addRow(Text::tr("&Teams:"), teams);
    form->addRow(Text::tr("&Planets for each:"), planets);
    form->addRow(Text::tr("&Seed:"), seed);
    form->addRow(plainLabel(Text::tr(
        "Each team has the same planets about its home. With 2, 3, 4 or 6 teams, every distance is the same too.")));
    form->setContentsMargins({});
    auto* panel = new QWidget;
    panel->setLayout(form);
    return {Text::tr("Generated from a seed"),
            [=, &draft] { draft.startAfresh(generatedPosition(teams->value(), planets->value(), seed->value())); },
            panel};
}

class PlanetsPage final : public QWizardPage {
public:
    explicit PlanetsPage(SetUp& draft) : draft_(draft), board_(draft.board) {
        setTitle(Text::tr("Name the planets, and set what they hold"));
        rows_->setWidgetResizable(true);
        setLayout(row({sideBar(column({rows_}), 600), {preview_, 1}}));
    }

    void initializePage() override {
        auto* grid = new QGridLayout;
        for (int at = 0; at < headings_.size(); ++at)
            grid->addWidget(headingLabel(headings_[at]), 0, at);
        for (int planet = 0; planet < board_.planets.size(); ++planet)
            addRow(*grid, planet);
        grid->setRowStretch(grid->rowCount(), 1);
        auto* panel = new QWidget;
        panel->setLayout(grid);
        rows_->setWidget(panel);
        redraw();
    }

    bool validatePage() override {
        Problems problems = inPlainWords(readPosition(toJson(board_)).problems());
        for (int seat = 0; seat < board_.players.size(); ++seat)
            if (!board_.players[seat].eliminated && board_.planetsOf(seat) == 0 && board_.mechsOf(seat) == 0)
                problems << error(fill(Text::tr("%1 has no planet and no mechs, and would be out at once (G4)."),
                                       board_.players[seat].name));
        if (hasErrors(problems))
            showProblems(this, problems);
        return !hasErrors(problems);
    }

private:
    void redraw() { preview_->setPicture(draft_.picture()); }

    void addRow(QGridLayout& grid, int index) {
        const Planet& planet = board_.planets.at(index);
        QLineEdit* name = lineEdit(fill("planet%1", index), planet.name);
        QComboBox* owner =
            comboBox(fill("owner%1", index), QStringList{Text::tr("Nobody")} + board_.teamNames(), planet.owner + 1);
        QSpinBox* income = spinBox(fill("income%1", index), 0, mostIncome, planet.income);
        QSpinBox* stock = spinBox(fill("stock%1", index), 0, mostResources, planet.stock);
        QSpinBox* garrison = spinBox(fill("garrison%1", index), 0, mostMechs, board_.garrison(index, planet.owner));
        name->setMaxLength(limits::nameLength);
        garrison->setEnabled(planet.owner != none);
        const auto take = [=, this] {
            Planet& it = board_.planets[index];
            std::tie(it.name, it.income, it.stock) =
                std::tuple{name->text().trimmed(), income->value(), stock->value()};
            if (it.owner != owner->currentIndex() - 1 && it.owner != none)
                setGarrison(board_, index, 0);
            it.owner = owner->currentIndex() - 1;
            garrison->setEnabled(it.owner != none);
            if (it.owner != none && board_.garrison(index, it.owner) != garrison->value())
                setGarrison(board_, index, garrison->value());
            redraw();
        };
        connect(name, &QLineEdit::textChanged, this, take);
        connect(owner, &QComboBox::currentIndexChanged, this, take);
        for (const QSpinBox* box : {income, stock, garrison})
            connect(box, &QSpinBox::valueChanged, this, take);
        const QList<QWidget*> fields{plainLabel(toText(planet.hex)), name, owner, income, stock, garrison};
        for (int at = 0; at < fields.size(); ++at)
            grid.addWidget(named(fields[at], headings_[at]), index + 1, at);
    }

    SetUp& draft_;
    Position& board_;
    QStringList headings_{Text::tr("Hex"),    Text::tr("Planet"), Text::tr("Owner"),
                          Text::tr("Income"), Text::tr("Stock"),  Text::tr("Mechs")};
    QScrollArea* rows_ = new QScrollArea;
    BoardView* preview_ = new BoardView;
};

class RulesPage final : public QWizardPage {
public:
    explicit RulesPage(SetUp& draft) : board_(draft.board) {
        setTitle(Text::tr("Set the rules"));
        setLayout(column({form_, notes_, nullptr}));
        connect(form_, &SettingsForm::edited, this, [this] { take(); });
    }

    void initializePage() override {
        form_->load(toJson(board_));
        take();
    }

private:
    void take() {
        if (const Result<Position> changed = readPosition(form_->appliedTo(toJson(board_))))
            board_ = *changed;
        QStringList notes{Text::tr("The map has %n planet(s).", nullptr, static_cast<int>(board_.planets.size()))};
        if (const int needed = rangeToConnect(board_); needed > board_.settings.range)
            notes << fill(Text::tr("Some cannot be reached from the others with a range of less than %1."), needed);
        if (board_.settings.planetsToWin > board_.planets.size())
            notes << Text::tr("Nobody can hold enough of them to win, so the last team left will.");
        notes_->setText(notes.join(' '));
    }

    Position& board_;
    SettingsForm* form_ = new SettingsForm(settingsOf(settingsTable()), houseRules());
    QLabel* notes_ = plainLabel({}, "notes");
};

QList<QWizardPage*> SetUp::makePages() {
    const auto treasury = [this](int seat) {
        QSpinBox* box = spinBox(fill("treasury%1", seat), 0, mostResources, board.players[seat].treasury);
        QObject::connect(box, &QSpinBox::valueChanged, box,
                         [this, seat](int value) { board.players[seat].treasury = value; });
        return box;
    };
    return {mapPage(*this, {galaxySource(*this), blankSource(*this)}),
            seatsPage(*this, {.columns = {{Text::tr("Treasury"), treasury}}}), terrainPage(*this, new PlanetEditor),
            new PlanetsPage(*this), new RulesPage(*this)};
}

} // namespace

std::unique_ptr<CampaignDraft> newDraft() {
    return std::make_unique<SetUp>();
}

} // namespace flagplot::league
