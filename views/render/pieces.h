#pragma once

#include "model/game/picture.h"
#include "views/render/theme.h"

class QPainter;

namespace flagplot {

/// A seat's shape and colour, with a silhouette in it if `token` has art.
void drawBadge(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, QPointF centre,
               double radius);
/// With its name and HP, about the origin: filling a hex if it is `alone`, and otherwise as one line of a list.
void drawNamedBadge(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, bool alone,
                    int nameSize);
/// Any token by itself, as its look says, for a legend, a sheet or a dialog. `colour` is its seat's.
void drawToken(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, QPointF centre,
               double radius);
void drawMarker(QPainter& painter, const Marker& marker, const QColor& colour, QPointF centre, double size);
void drawArrow(QPainter& painter, const Theme& theme, const Arrow& arrow, const QColor& colour, QPointF from,
               QPointF to, bool endsOnPiece = true);
QColor toneColour(const Theme& theme, Highlight::Tone tone);

} // namespace flagplot
