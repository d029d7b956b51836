#include "model/campaign/games.h"
#include "model/core/text.h"
#include "model/games/station_defense/edits.h"
#include "model/games/station_defense/opening.h"
#include "model/games/station_defense/position_json.h"
#include "model/games/station_defense/presentation/picture.h"
#include "model/games/station_defense/presentation/wording.h"
#include "views/board/board_view.h"
#include "views/games/station_defense/editors.h"
#include "views/games/station_defense/ui.h"
#include "views/setup/form_page.h"
#include "views/setup/seats_page.h"
#include "views/widgets/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFileDialog>
#include <QRadioButton>
#include <QRandomGenerator>
#include <QWizardPage>

namespace flagplot::sd {
namespace {

constexpr int mostSeed = 999'999;

class Draft final : public PositionDraft<Position> {
public:
    /// The board is without its modules.
    Draft() { board = scenarioPosition(Scenario::Balanced, 1); }

    [[nodiscard]] QList<QWizardPage*> makePages() override;
    [[nodiscard]] QJsonObject position() const override { return toJson(opening()); }
    [[nodiscard]] Picture boardPicture() const override { return pictureOf(opening()); }
    void startOn(const MapLayout& layout, bool /*isGenerated*/) override { setLayout(layout); }

    /// Takes its board and its rules.
    void adopt(const Position& saved) override {
        board.rules = saved.rules;
        board.field.reserve = wholeFleet(saved.field);
    }

    /// With its modules placed, if they fit.
    [[nodiscard]] Position opening() const {
        Position placed = board;
        if (const Result<Field> field = openingField(board.rules, board.field, seed))
            placed.field = *field;
        return placed;
    }

    int seed = QRandomGenerator::global()->bounded(mostSeed);
    bool isCustom = false;
};

class GamePage : public QWizardPage {
public:
    explicit GamePage(Draft& draft) : draft_(draft) {
        setTitle(Text::tr("Choose the game"));
        QBoxLayout* side = column({headingLabel(Text::tr("Version"))});
        addChoice(*side, *versions_, "version1", Text::tr("&1: the basic game"),
                  Text::tr("Two steps a turn, and one module fires."));
        addChoice(*side, *versions_, "version2", Text::tr("&2: more tactics"),
                  Text::tr("Adds portals, acceleration, quick throws, castling and detonation."));
        addChoice(*side, *versions_, "version3", Text::tr("&3: accelerated"),
                  Text::tr("As 2, with three steps a turn, and modules that shift as they fire."));
        side->addSpacing(10);
        side->addWidget(headingLabel(Text::tr("Scenario")));
        addChoice(*side, *scenarios_, "asWritten", Text::tr("As &written"),
                  Text::tr("The author's rules, which the Anarchy all but always wins."));
        addChoice(*side, *scenarios_, "balanced", Text::tr("Ba&lanced"),
                  Text::tr("Each module costs the Anarchy three ships, and either side can win."));
        versions_->button(0)->setChecked(true);
        scenarios_->button(static_cast<int>(Scenario::Balanced))->setChecked(true);
        QSpinBox* seed = named(spinBox("seed", 0, mostSeed, draft.seed), Text::tr("Seed of the set-up"));
        QPushButton* deal = button(Text::tr("&Deal Again"), "deal", this,
                                   [=] { seed->setValue(QRandomGenerator::global()->bounded(mostSeed)); });
        side->addSpacing(10);
        side->addWidget(headingLabel(Text::tr("Where the modules start")));
        side->addLayout(row({seed, deal, nullptr}));
        custom_->setObjectName("custom");
        side->addSpacing(10);
        side->addWidget(custom_);
        side->addLayout(
            row({button(Text::tr("&Open a Saved Board…"), "openBoard", this, [this] { open(); }), nullptr}));
        side->addStretch();
        setLayout(row({sideBar(side, 460), {preview_, 1}}));
        connect(versions_, &QButtonGroup::idClicked, this, [this] { choose(); });
        connect(scenarios_, &QButtonGroup::idClicked, this, [this] { choose(); });
        connect(custom_, &QCheckBox::toggled, this, [this](bool on) { draft_.isCustom = on; });
        connect(seed, &QSpinBox::valueChanged, this, [this](int value) {
            draft_.seed = value;
            initializePage();
        });
    }

    void initializePage() override { preview_->setPicture(draft_.picture()); }

private:
    static void addChoice(QBoxLayout& side, QButtonGroup& group, const QString& id, const QString& name,
                          const QString& meaning) {
        auto* choice = new QRadioButton(name);
        choice->setObjectName(id);
        choice->setAccessibleDescription(meaning);
        group.addButton(choice, static_cast<int>(group.buttons().size()));
        QLabel* label = plainLabel(meaning);
        label->setContentsMargins(22, 0, 0, 0);
        side.addWidget(choice);
        side.addWidget(label);
    }

    void choose() {
        const Position chosen =
            scenarioPosition(static_cast<Scenario>(scenarios_->checkedId()), versions_->checkedId() + 1);
        draft_.board.rules.settings.version = chosen.rules.settings.version;
        draft_.board.rules.houseRules[CostlyKills] = chosen.rules.houseRules[CostlyKills];
        draft_.board.field.reserve = chosen.field.reserve;
    }

    void open() {
        const QString path = QFileDialog::getOpenFileName(this, {}, {}, Text::tr("Boards and positions (*.json)"));
        if (path.isEmpty())
            return;
        const Result<LoadedPosition> saved = openPosition(path);
        if (!saved || !draft_.startFrom(saved->state)) {
            showProblems(this, saved ? from(path, {error(Text::tr("This is a position of another game."))})
                                     : saved.problems());
            return;
        }
        draft_.details.backdrop = saved->backdrop;
        versions_->button(draft_.board.rules.settings.version - 1)->setChecked(true);
        scenarios_->button(draft_.board.rules.houseRules[CostlyKills] ? 1 : 0)->setChecked(true);
        initializePage();
    }

    Draft& draft_;
    QButtonGroup* versions_ = new QButtonGroup(this);
    QButtonGroup* scenarios_ = new QButtonGroup(this);
    QCheckBox* custom_ = new QCheckBox(Text::tr("Let me &change the board and the weapons"));
    BoardView* preview_ = new BoardView;
};

class RulesPage : public FormPage {
public:
    RulesPage(Draft& draft, RulesForm* form)
        : FormPage(Text::tr("Choose the house rules"), sideBar(column({form}), 760)), draft_(draft) {
        load = [=, &draft] { form->load(draft.board); };
        store = [=, &draft]() -> Status {
            form->applyTo(draft.board);
            return done;
        };
    }

    [[nodiscard]] int nextId() const override { return draft_.isCustom ? QWizardPage::nextId() : -1; }

private:
    Draft& draft_;
};

QWizardPage* weaponsPage(Draft& draft) {
    auto* form = new WeaponsForm;
    auto* page = new FormPage(Text::tr("Change the modules, if you like"), form);
    page->load = [=, &draft] { form->load(draft.board.rules); };
    page->store = [=, &draft] { return form->types().putIn(draft.board.rules.types); };
    return page;
}

QList<QWizardPage*> Draft::makePages() {
    const auto side = [](int seat) { return plainLabel(sideName(seat)); };
    return {new GamePage(*this),
            seatsPage(*this, {.columns = {{Text::tr("Side"), side}},
                              .note = Text::tr("Two people can play at one screen or by post, and the computer can "
                                               "take either side, or both."),
                              .fixed = true}),
            new RulesPage(*this, new RulesForm), terrainPage(*this, new BoardEditor), weaponsPage(*this)};
}

} // namespace

std::unique_ptr<CampaignDraft> newDraft() {
    return std::make_unique<Draft>();
}

} // namespace flagplot::sd
