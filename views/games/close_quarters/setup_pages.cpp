#include "views/games/close_quarters/setup_pages.h"

#include "model/core/text.h"
#include "model/games/close_quarters/maps.h"
#include "views/games/close_quarters/forms.h"
#include "views/games/close_quarters/map_editor.h"
#include "views/games/close_quarters/ui.h"
#include "views/setup/map_page.h"
#include "views/setup/seats_page.h"
#include "views/widgets/widgets.h"

#include <QCheckBox>
#include <QWizardPage>

namespace flagplot::cq {
namespace {

QWizardPage* chooseMapPage(SetUpDraft& draft) {
    QList<MapSource> sources;
    for (const ShippedMap& map : shippedMaps())
        sources << shippedSource(draft, map.title, shippedMapJson(map.id));
    return mapPage(draft, sources << generatedSource(draft) << blankSource(draft));
}

QWizardPage* playersPage(SetUpDraft& draft) {
    Position& board = draft.board;
    const auto faction = [&board](int seat) {
        QComboBox* box = factionBox(fill("faction%1", seat), board.catalogue, board.players[seat].faction);
        QObject::connect(box, &QComboBox::currentIndexChanged, box,
                         [&board, seat](int index) { board.players[seat].faction = index - 1; });
        return box;
    };
    const auto edge = [&board](int seat) {
        QComboBox* box = comboBox(fill("edge%1", seat), edgeNames(), static_cast<int>(board.players[seat].edge));
        QObject::connect(box, &QComboBox::currentIndexChanged, box,
                         [&board, seat](int index) { board.players[seat].edge = static_cast<Edge>(index); });
        return box;
    };
    return seatsPage(
        draft, {.columns = {{Text::tr("Faction"), faction}, {Text::tr("Home edge"), edge}},
                .note = Text::tr("Units retreat towards their home edge. Territories are painted on the next page.")});
}

class RulesPage : public QWizardPage {
public:
    explicit RulesPage(SetUpDraft& draft)
        : draft_(draft), rules_(new RulesForm),
          running_(new QCheckBox(
              Text::tr("This game is already &running: let me place its units, and set its medals and turn"))) {
        setTitle(Text::tr("Choose the rules"));
        running_->setObjectName("running");
        setLayout(column({rules_, headingLabel(Text::tr("Moving a game in")), running_, nullptr}));
        connect(running_, &QCheckBox::toggled, this, [this](bool on) {
            draft_.isRunning = on;
            setFinalPage(!on);
        });
    }

    void initializePage() override {
        rules_->load(draft_.board);
        running_->setChecked(draft_.isRunning || !draft_.board.units.isEmpty());
    }

    void cleanupPage() override { validatePage(); }

    bool validatePage() override {
        draft_.board = rules_->appliedTo(draft_.board);
        return true;
    }

    [[nodiscard]] int nextId() const override { return draft_.isRunning ? QWizardPage::nextId() : -1; }

private:
    SetUpDraft& draft_;
    RulesForm* rules_;
    QCheckBox* running_;
};

} // namespace

QList<QWizardPage*> SetUpDraft::makePages() {
    return {chooseMapPage(*this), playersPage(*this), terrainPage(*this, new MapEditor), new RulesPage(*this),
            runningGamePage(*this)};
}

QJsonObject SetUpDraft::position() const {
    Position start = board;
    if (!isRunning) {
        start.turn = 1;
        start.units.clear();
        start.builds.clear();
        for (Player& player : start.players)
            player.medals = 0;
    }
    return toJson(start);
}

void SetUpDraft::setLayout(const MapLayout& layout) {
    PositionDraft::setLayout(layout);
    board.mines.removeIf([&](const Mine& mine) { return mine.player >= board.players.size(); });
}

void SetUpDraft::startOn(const MapLayout& layout, bool isGenerated) {
    board = positionOn(layout, isGenerated);
}

bool SetUpDraft::isUnderWay() const {
    return !board.units.isEmpty() || !board.builds.isEmpty() || !board.objectives.isEmpty() || !board.shifts.isEmpty();
}

std::unique_ptr<CampaignDraft> newDraft() {
    return std::make_unique<SetUpDraft>();
}

} // namespace flagplot::cq
