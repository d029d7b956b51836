#include "views/render/pieces.h"

#include "views/render/art.h"
#include "views/render/cards.h"
#include "views/render/counters.h"
#include "views/render/planets.h"
#include "views/render/stack.h"

#include <QPainter>

namespace flagplot {
namespace {

/// HP as pips, or a build's progress as a bar.
void drawGauge(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, QRectF area,
               bool centred) {
    if (token.maxHp == 0)
        return;
    const double pitch = std::min(area.height() * 1.45, area.width() / token.maxHp);
    const double width = token.ghost ? area.width() * 0.8 : pitch * token.maxHp;
    area.setLeft(centred ? area.center().x() - width / 2 : area.left());
    area.setWidth(width);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.space, 0.85));
    painter.drawRoundedRect(area.adjusted(-1.5, -1.5, 1.5, 1.5), 3, 3);
    if (token.ghost) {
        painter.fillRect(QRectF(area.topLeft(), QSizeF(width * token.hp / token.maxHp, area.height())),
                         theme.ink(colour));
        painter.setPen(QPen(theme.ink(colour), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area);
        return;
    }
    const double radius = std::min(area.height() / 2, pitch * 0.4);
    for (int pip = 0; pip < token.maxHp; ++pip) {
        painter.setPen(pip < token.hp ? QPen(Qt::NoPen) : QPen(theme.danger, 1.2));
        painter.setBrush(pip < token.hp ? QBrush(theme.text) : QBrush());
        const double size = pip < token.hp ? radius : radius - 0.6;
        painter.drawEllipse(QPointF(area.left() + pitch * (pip + 0.5), area.center().y()), size, size);
    }
}

/// In smaller letters if need be, and only then cut short.
void drawName(QPainter& painter, const Theme& theme, const Token& token, QPointF at, double room, bool centred,
              int size) {
    while (size > 11 && labelWidth(token.label, boardFont(size, true)) > room)
        --size;
    const QFont font = boardFont(size, !token.ghost);
    const double width = std::min(room, labelWidth(token.label, font));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.space, 0.85));
    painter.drawRoundedRect(QRectF(at.x() - (centred ? width / 2 : 0) - 3, at.y() - 8.5, width + 6, 17), 4, 4);
    drawLabel(painter, at, centred ? Qt::AlignHCenter : Qt::AlignLeft, token.label, font, theme.text, room);
}

void drawFlag(QPainter& painter, const Theme& theme, QPointF at, double radius, const QColor& colour,
              const QString& sign) {
    painter.setPen(QPen(theme.space, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(at, radius, radius);
    drawLabel(painter, at, Qt::AlignHCenter, sign, boardFont(qRound(radius * 1.5), true), theme.space);
}

void drawHead(QPainter& painter, const Arrow& arrow, const QColor& colour, QPointF tip, QPointF along) {
    const QPointF across(-along.y(), along.x());
    painter.setPen(QPen(colour, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (arrow.failed) {
        painter.drawLine(tip + (along + across) * 7, tip - (along + across) * 7);
        painter.drawLine(tip + (along - across) * 7, tip - (along - across) * 7);
    } else if (arrow.kind == Arrow::Kind::Shot || arrow.kind == Arrow::Kind::Sight) {
        painter.drawEllipse(tip, 6, 6);
        painter.drawPoint(tip);
    } else {
        painter.setBrush(arrow.kind == Arrow::Kind::Jump ? QBrush(colour) : QBrush());
        painter.drawPolygon(QPolygonF{{tip + along * 3, tip - along * 11 + across * 7, tip - along * 11 - across * 7}});
    }
}

} // namespace

QColor toneColour(const Theme& theme, Highlight::Tone tone) {
    const std::array colours{QColor(theme.dark ? 0x9cc4ff : 0x1c64d9), theme.good, theme.caution, theme.danger,
                             theme.text};
    return colours.at(static_cast<size_t>(tone));
}

void drawBadge(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, QPointF centre,
               double radius) {
    painter.setPen(token.ghost ? QPen(theme.ink(colour), 2, Qt::DotLine)
                               : QPen(theme.dark ? theme.space : outlineColour, radius / 14));
    painter.setBrush(token.ghost ? faded(theme.space, 0.7) : colour);
    painter.drawPath(seatShape(token.seat, radius).translated(centre));
    const QColor silhouette = token.look == Token::Look::Card ? QColor(Qt::white) : contrastTo(colour);
    if (!token.art.isEmpty())
        drawArt(painter, token.art, centre, 1.5 * radius, token.ghost ? theme.ink(colour) : silhouette, token.heading);
    if (token.upgraded)
        drawFlag(painter, theme, centre + QPointF(radius, -0.6 * radius), 4 + radius / 6, theme.text, "+");
    if (token.retreating)
        drawFlag(painter, theme, centre + QPointF(radius, 0.5 * radius), 4 + radius / 6, theme.danger, "!");
}

void drawNamedBadge(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, bool alone,
                    int nameSize) {
    drawBadge(painter, theme, token, colour, alone ? QPointF(0, -8) : QPointF(-30, 0), alone ? 24 : 16);
    drawGauge(painter, theme, token, colour, alone ? QRectF(-36, 20.5, 72, 7) : QRectF(-9, 6, 56, 6), alone);
    drawName(painter, theme, token, alone ? QPointF(0, 38) : QPointF(-7, -6), alone ? 92 : 56, alone, nameSize);
}

void drawToken(QPainter& painter, const Theme& theme, const Token& token, const QColor& colour, QPointF centre,
               double radius) {
    if (isForce(token))
        drawForce(painter, theme, token, colour, centre, radius * 0.56, true);
    else if (token.look == Token::Look::Card)
        drawCard(painter, theme, token, colour, centre, radius);
    else if (token.look == Token::Look::Counter)
        drawCounter(painter, theme, token, colour, centre, 2 * radius);
    else
        drawBadge(painter, theme, token, colour, centre, radius * 0.85);
}

void drawMarker(QPainter& painter, const Marker& marker, const QColor& colour, QPointF centre, double size) {
    drawArt(painter, marker.kind == Marker::Kind::Mine ? "mine" : "wreck", centre, size, colour);
    // Its owner's shape tells whose it is without colour.
    if (marker.kind == Marker::Kind::Mine)
        painter.fillPath(seatShape(marker.seat, size * 0.16).translated(centre), QColor(0xff8080));
}

void drawArrow(QPainter& painter, const Theme& theme, const Arrow& arrow, const QColor& colour, QPointF from,
               QPointF to, bool endsOnPiece) {
    const bool fires = arrow.kind == Arrow::Kind::Shot;
    const QColor ink = fires || (arrow.kind == Arrow::Kind::Sight && arrow.failed) ? theme.danger : colour;
    QPen pen(ink, arrow.kind == Arrow::Kind::Jump ? 4.5 : 3, Qt::SolidLine, Qt::RoundCap);
    if (fires || arrow.kind == Arrow::Kind::Retreat)
        pen.setDashPattern(fires ? QList<double>{3, 2.5} : QList<double>{0.1, 2});
    painter.setOpacity(arrow.failed && arrow.kind != Arrow::Kind::Sight ? 0.55 : 1);
    painter.setBrush(Qt::NoBrush);
    const double length = QLineF(from, to).length();
    if (length < 1) {
        painter.setPen(pen);
        painter.drawEllipse(from, 46, 46);
    } else {
        const QPointF along = (to - from) / length;
        // Each keeps to its right, so that two that answer each other lie side by side.
        const QPointF offset = QPointF(-along.y(), along.x()) * (fires ? 8 : 0);
        // From below it stops short of the target's name.
        const double gap = endsOnPiece ? std::min(length * 0.42, 35 - 22 * std::min(0.0, along.y())) : 4;
        const QPointF tip = to + offset - along * (arrow.kind == Arrow::Kind::Sight ? 0 : gap);
        const QLineF line(from + offset, tip - along * (arrow.failed ? 0 : 9));
        painter.setPen(QPen(faded(theme.space, 0.7), pen.widthF() + 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
        painter.setPen(pen);
        painter.drawLine(line);
        drawHead(painter, arrow, ink, tip, along);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawEllipse(line.p1(), 5, 5);
    }
    painter.setOpacity(1);
}

} // namespace flagplot
