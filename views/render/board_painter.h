#pragma once

#include "views/render/ground.h"
#include "views/render/pieces.h"

#include <map>

namespace flagplot {

/// The one renderer: the screen, PNG, SVG and PDF all show what this paints.
class BoardPainter {
public:
    BoardPainter(Picture picture, const Theme& theme);

    void setOverlay(Overlay overlay);
    [[nodiscard]] const Picture& picture() const { return picture_; }
    [[nodiscard]] const Overlay& overlay() const { return overlay_; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    /// Null where there is none.
    [[nodiscard]] const Token* tokenAt(QPointF point) const;
    [[nodiscard]] QList<Token> tokensOn(Hex hex) const;

    /// Fills `area`, in board units, with the hexes of `region`. Detail drops away as hexes get smaller.
    void paint(QPainter& painter, const QRectF& area, const QRect& region) const;

private:
    [[nodiscard]] const Highlight* highlightOn(Hex hex) const;
    void paintOverview(QPainter& painter, const QRect& region) const;
    void paintHighlights(QPainter& painter, const QRect& region, bool labels) const;
    void paintArrows(QPainter& painter, const QRectF& area, bool betweenNeighbours) const;
    void paintStacks(QPainter& painter, const QRect& region, double hexPixels) const;

    Picture picture_;
    Theme theme_;
    Overlay overlay_;
    Ground ground_;
    QList<QColor> colours_;
    std::map<Hex, Stack> stacks_;
    /// For each hex, its place among the overlay's highlights, or -1.
    std::vector<int> highlights_;
    mutable QImage overview_;
};

} // namespace flagplot
