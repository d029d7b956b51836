#pragma once

#include "model/game/map_layout.h"
#include "views/game/game_ui.h"

namespace flagplot {

/// A campaign being set up, as the pages that all games share see it. Derive from `PositionDraft`.
class MapDraft : public CampaignDraft {
public:
    [[nodiscard]] virtual MapLayout layout() const = 0;
    /// Changes the map and the seats, and keeps the rest.
    virtual void setLayout(const MapLayout& layout) = 0;
    /// Without the GM's own picture.
    [[nodiscard]] virtual Picture boardPicture() const = 0;

    /// Starts afresh on a generated or a blank map.
    virtual void startOn(const MapLayout& layout, bool isGenerated) = 0;
    /// Starts afresh from a shipped or saved position. False if it is another game's.
    virtual bool startFrom(const StatePtr& state) = 0;
    /// Whether it holds a game in progress, whose seats keep their names and cannot be removed.
    [[nodiscard]] virtual bool isUnderWay() const { return false; }

    [[nodiscard]] Picture picture() const {
        Picture picture = boardPicture();
        picture.backdrop = details.backdrop;
        return picture;
    }
};

/// For any position that `copyLayout` takes.
template <class Position>
class PositionDraft : public MapDraft {
public:
    [[nodiscard]] QJsonObject position() const override { return toJson(board); }
    [[nodiscard]] Picture boardPicture() const override { return pictureOf(board); }
    [[nodiscard]] MapLayout layout() const override { return layoutOf(board); }
    void setLayout(const MapLayout& layout) override { copyLayout(layout, board); }

    void startOn(const MapLayout& layout, bool /*isGenerated*/) override {
        board = {};
        setLayout(layout);
    }

    bool startFrom(const StatePtr& state) final {
        const auto* saved = positionIn<Position>(state);
        if (saved != nullptr)
            adopt(*saved);
        return saved != nullptr;
    }

    virtual void adopt(const Position& saved) { board = saved; }

    Position board;
};

} // namespace flagplot
