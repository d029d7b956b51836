#pragma once

#include "model/games/close_quarters/position.h"
#include "views/panels/game_ui.h"

namespace flagplot::cq {

/// A Close Quarters campaign being set up: map, players, terrain, rules and, for a running game, its position.
class SetUpDraft final : public CampaignDraft {
public:
    [[nodiscard]] QList<QWizardPage*> makePages() override;
    [[nodiscard]] QJsonObject position() const override;
    [[nodiscard]] Picture picture() const;

    Position board;
    bool isRunning = false;
};

QWizardPage* mapPage(SetUpDraft& draft);
QWizardPage* playersPage(SetUpDraft& draft);
QWizardPage* runningGamePage(SetUpDraft& draft);

} // namespace flagplot::cq
