#include "views/render/legend.h"

#include "model/core/text.h"
#include "views/render/art.h"

#include <QPainter>

namespace flagplot {
namespace {

constexpr double lineHeight = 46;
constexpr double iconWidth = 50;
constexpr double gap = 26;

QFont fontFor(bool bold) {
    return boardFont(bold ? 22 : 19, bold);
}

} // namespace

Legend::Legend(const BoardPainter& board, double width) : theme_(board.theme()), width_(width) {
    addSeats(board.picture());
    newLine();
    addPieces(board.picture(), board.overlay());
    addMarks(board.overlay());
    newLine();
}

void Legend::newLine() {
    height_ += used_ > 0 ? lineHeight : 0;
    used_ = 0;
}

void Legend::add(const QString& text, Icon icon, bool bold) {
    const double width = iconWidth + labelWidth(text, fontFor(bold));
    if (used_ + width > width_)
        newLine();
    items_ << Item{std::move(icon), text, bold, {used_, height_ + lineHeight / 2}};
    used_ += width + gap;
}

void Legend::addSeats(const Picture& picture) {
    for (int index = 0; index < picture.seats.size(); ++index) {
        const Seat& seat = picture.seats[index];
        const QString medals = Text::tr("%n medal(s)", nullptr, seat.medals);
        add(
            fill(seat.out ? Text::tr("%1: %2, eliminated") : Text::tr("%1: %2"), seat.name, medals),
            [=, this](QPainter& painter, QPointF at) {
                drawBadge(painter, theme_, {.seat = index}, seat.colour, at - QPointF(0, 4), 13);
                painter.setPen(seatPen(index, theme_.ink(seat.colour), 2.8));
                painter.drawLine(at + QPointF(-19, 17), at + QPointF(19, 17));
            },
            true);
    }
}

void Legend::addPieces(const Picture& picture, const Overlay& overlay) {
    const QList<Token> tokens = picture.tokens + overlay.tokens;
    const auto addArt = [&](const QString& text, const QString& art, double size) {
        add(text, [=, this](QPainter& painter, QPointF at) { drawArt(painter, art, at, size, theme_.text); });
    };
    for (const auto& [art, name] : picture.tokenKinds)
        if (std::ranges::count(tokens, art, &Token::art) > 0)
            addArt(name, art, 30);
    for (const Terrain terrain : {Terrain::Debris, Terrain::Asteroid, Terrain::Station})
        if (!picture.map.hexesOf(terrain).isEmpty())
            addArt(terrainName(terrain), artOf(terrain), 42);
    const QList<Marker> markers = picture.markers + overlay.markers;
    if (std::ranges::count(markers, Marker::Kind::Mine, &Marker::kind) > 0)
        addArt(Text::tr("Mine"), "mine", 30);
    if (std::ranges::count(markers, Marker::Kind::Wreck, &Marker::kind) > 0)
        addArt(Text::tr("Destroyed"), "wreck", 34);
    const std::array<std::pair<bool Token::*, QString>, 3> flags{{{&Token::upgraded, Text::tr("Upgrade")},
                                                                  {&Token::retreating, Text::tr("Owes a retreat")},
                                                                  {&Token::ghost, Text::tr("Being built")}}};
    for (const auto& [flag, name] : flags) {
        Token sample;
        sample.*flag = true;
        if (std::ranges::any_of(tokens, flag))
            add(name, [=, this](QPainter& painter, QPointF at) {
                drawBadge(painter, theme_, sample, theme_.faintText, at, 13);
            });
    }
    if (!tokens.isEmpty())
        add(Text::tr("HP left and lost"), [this](QPainter& painter, QPointF at) {
            for (const int pip : {-1, 0, 1}) {
                painter.setPen(pip < 1 ? QPen(Qt::NoPen) : QPen(theme_.danger, 1.5));
                painter.setBrush(pip < 1 ? QBrush(theme_.text) : QBrush());
                painter.drawEllipse(at + QPointF(pip * 12, 0), 4.5, 4.5);
            }
        });
}

void Legend::addMarks(const Overlay& overlay) {
    const QStringList names{Text::tr("Jump"), Text::tr("Shot"), Text::tr("Retreat"), Text::tr("Line of sight")};
    for (int index = 0; index < names.size(); ++index) {
        const auto kind = static_cast<Arrow::Kind>(index);
        if (std::ranges::count(overlay.arrows, kind, &Arrow::kind) > 0)
            add(names[index], [=, this](QPainter& painter, QPointF at) {
                at.ry() -= kind == Arrow::Kind::Shot ? 8 : 0;
                drawArrow(painter, theme_, {kind}, theme_.text, at - QPointF(22, 0),
                          at + QPointF(kind == Arrow::Kind::Sight ? 14 : 44, 0));
            });
    }
    if (overlay.caption.isEmpty())
        return;
    const QColor colour = toneColour(theme_, overlay.highlights.value(0).tone);
    add(overlay.caption, [=](QPainter& painter, QPointF at) {
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(faded(colour, 0.3));
        painter.drawPath(seatShape(4, 14).translated(at));
    });
}

void Legend::paint(QPainter& painter) const {
    for (const Item& item : items_) {
        item.icon(painter, item.at + QPointF(iconWidth / 2 - 4, 0));
        drawLabel(painter, item.at + QPointF(iconWidth, 0), Qt::AlignLeft, item.text, fontFor(item.bold),
                  item.bold ? theme_.text : mixed(theme_.faintText, theme_.text, 0.4), width_ - iconWidth);
    }
}

} // namespace flagplot
