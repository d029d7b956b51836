#pragma once

#include "model/games/close_quarters/position.h"
#include "model/games/close_quarters/reading/fleet_reader.h"
#include "views/game/game_campaign.h"

#include <QWizard>

namespace flagplot::cq {

class FleetListPage;
class DeploymentPage;

/// A fleet list, then its mines, shifts and deployment. Both pages write text, which is filed like any other list.
class FleetWizard : public QWizard {
    Q_OBJECT

public:
    FleetWizard(GameCampaign<Position> campaign, int seat, const Message& received, QWidget* parent);
    bool validateCurrentPage() override;
    void reject() override;

private:
    GameCampaign<Position> campaign_;
    Message received_;
    FleetListPage* list_;
    DeploymentPage* deployment_;
};

} // namespace flagplot::cq
