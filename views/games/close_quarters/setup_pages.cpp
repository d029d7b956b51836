#include "views/games/close_quarters/setup_pages.h"

#include "model/core/text.h"
#include "model/games/close_quarters/position_json.h"
#include "model/games/close_quarters/showing/depiction.h"
#include "views/games/close_quarters/forms.h"
#include "views/games/close_quarters/map_editor.h"
#include "views/panels/widgets.h"

#include <QCheckBox>
#include <QWizardPage>

namespace flagplot::cq {
namespace {

class TerrainPage : public QWizardPage {
public:
    explicit TerrainPage(SetUpDraft& draft) : draft_(draft), editor_(new MapEditor) {
        setTitle(Text::tr("Change the terrain and territories, if you like"));
        setLayout(column({editor_}));
        connect(editor_, &MapEditor::changed, this, [this] {
            draft_.board = editor_->position();
            draft_.desk.backdrop = editor_->backdrop();
        });
    }

    void initializePage() override { editor_->start(Position(draft_.board), Backdrop(draft_.desk.backdrop)); }

    bool validatePage() override {
        const QList<Player>& players = draft_.board.players;
        const auto landless =
            std::ranges::find_if(players, [](const Player& it) { return it.territory.isEmpty() && !it.eliminated; });
        if (landless != players.end())
            showProblems(
                this,
                {error(fill(Text::tr("%1 has no territory to deploy or build in. Paint some with the Territory brush."),
                            landless->name))});
        return landless == players.end();
    }

private:
    SetUpDraft& draft_;
    MapEditor* editor_;
};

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
    return {mapPage(*this), playersPage(*this), new TerrainPage(*this), new RulesPage(*this), runningGamePage(*this)};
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

Picture SetUpDraft::picture() const {
    Picture picture = pictureOf(board);
    picture.backdrop = desk.backdrop;
    return picture;
}

} // namespace flagplot::cq
