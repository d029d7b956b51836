#pragma once

#include "model/games/close_quarters/position.h"
#include "model/games/close_quarters/position_json.h"
#include "model/games/close_quarters/presentation/picture.h"
#include "views/setup/map_draft.h"

namespace flagplot::cq {

/// A Close Quarters campaign being set up: map, players, terrain, rules and, for a running game, its position.
class SetUpDraft final : public PositionDraft<Position> {
public:
    [[nodiscard]] QList<QWizardPage*> makePages() override;
    [[nodiscard]] QJsonObject position() const override;
    void setLayout(const MapLayout& layout) override;
    void startOn(const MapLayout& layout, bool isGenerated) override;
    [[nodiscard]] bool isUnderWay() const override;

    bool isRunning = false;
};

QWizardPage* runningGamePage(SetUpDraft& draft);

} // namespace flagplot::cq
