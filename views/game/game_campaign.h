#pragma once

#include "model/campaign/campaign.h"
#include "model/game/position_state.h"

namespace flagplot {

/// A campaign, as the widgets of its own game see it. `GameUi`'s adapters make it, so no widget casts a state.
template <class Position>
class GameCampaign {
public:
    explicit GameCampaign(Campaign& campaign) : campaign_(&campaign) {}

    Campaign& operator*() const { return *campaign_; }
    Campaign* operator->() const { return campaign_; }
    [[nodiscard]] const Position& position() const { return *positionIn<Position>(campaign_->state()); }
    [[nodiscard]] Position knownTo(int seat) const { return *positionIn<Position>(campaign_->state()->knownTo(seat)); }

private:
    Campaign* campaign_;
};

} // namespace flagplot
