#pragma once

#include "model/game/picture.h"
#include "views/render/theme.h"

class QPainter;

namespace flagplot {

/// Its name decides what kind of world it is, so it looks the same every turn. `owner` is invalid if it has none.
void drawPlanet(QPainter& painter, const Theme& theme, const Place& place, const QColor& owner, QPointF centre,
                double radius);
/// Its name and caption, in the lower part of the hex with that centre.
void drawPlaceName(QPainter& painter, const Theme& theme, const Place& place, const QColor& owner, QPointF centre,
                   int size);

/// A force: its number in its seat's shape, which is hollow in orbit. A wide one has room for its art too.
void drawForce(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, QPointF centre,
               double radius, bool wide);
void drawOrbit(QPainter& painter, const Theme& theme, QPointF centre, double radius);

} // namespace flagplot
