#pragma once

#include "model/game/picture.h"
#include "views/render/theme.h"

class QPainter;

namespace flagplot {

/// A piece that fills a square `size` across: a module with its number, or a ship on a tile.
void drawCounter(QPainter& painter, const Theme& theme, const Token& token, const QColor& seatColour, QPointF centre,
                 double size);
/// Whether two pieces side by side are shown as links of one chain.
bool chains(const Token& a, const Token& b);
/// What joins them, drawn before either.
void drawChainLink(QPainter& painter, const Theme& theme, const Token& token, const QColor& seatColour,
                   const QLineF& between);

} // namespace flagplot
