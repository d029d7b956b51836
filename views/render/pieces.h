#pragma once

#include "model/core/picture.h"
#include "views/render/theme.h"

class QPainter;

namespace flagplot {

/// A seat's shape and colour, with a silhouette in it if `token` has art.
void drawBadge(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, QPointF centre,
               double radius);
void drawMarker(QPainter& painter, const Marker& marker, const QColor& colour, QPointF centre, double size);
void drawArrow(QPainter& painter, const Theme& theme, const Arrow& arrow, const QColor& colour, QPointF from,
               QPointF to);
QColor toneColour(const Theme& theme, Highlight::Tone tone);

/// All that stands on one hex. Several tokens are listed one under the other, so that none hides another.
struct Stack {
    QList<Token> tokens;
    QList<Marker> markers;

    /// With a `nameSize` of zero, tokens are badges alone.
    void paint(QPainter& painter, const Theme& theme, const QList<QColor>& colours, QPointF centre, int nameSize) const;
    /// The token drawn at that distance below the hex's centre.
    [[nodiscard]] const Token& tokenAt(double below) const;
};

} // namespace flagplot
