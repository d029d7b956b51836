#pragma once

#include <QColor>
#include <QPainterPath>
#include <QPen>

class QPainter;

namespace flagplot {

/// Draws an element of the art file into a square. On a bitmap it is drawn once for each size, and then copied.
void drawArt(QPainter& painter, const QString& element, QPointF centre, double size, const QColor& colour = {},
             int heading = 0);

/// Seats differ by these as well as by colour.
QPainterPath seatShape(int seat, double radius);
QPen seatPen(int seat, const QColor& colour, double width);

/// Text on one line, centred on a point or beside it, and cut short if it is wider than `room`. Gives its width.
double drawLabel(QPainter& painter, QPointF at, Qt::Alignment alignment, const QString& text, const QFont& font,
                 const QColor& colour, double room = 1e9);
double labelWidth(const QString& text, const QFont& font);

/// How many device pixels one unit covers.
double pixelsPerUnit(const QPainter& painter);
bool paintsBitmap(const QPainter& painter);

} // namespace flagplot
