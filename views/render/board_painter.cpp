#include "views/render/board_painter.h"

#include "views/render/art.h"
#include "views/render/geometry.h"

#include <QPainter>

namespace flagplot {
namespace {

using namespace geometry;

// How many pixels wide a hex has to be for each kind of detail.
constexpr double cellsFrom = 16;
constexpr double namesFrom = 34;
constexpr double coordinatesFrom = 38;
constexpr double highlightShare = 0.24;

/// Lettering grows a little where hexes are small, to stay that many pixels high.
int letterSize(int usual, double leastPixels, double hexPixels) {
    return std::clamp(qRound(leastPixels * hexWidth / hexPixels), usual, usual + 5);
}

} // namespace

BoardPainter::BoardPainter(Picture picture, const Theme& theme)
    : picture_(std::move(picture)), theme_(theme), ground_(picture_, theme) {
    for (const Seat& seat : std::as_const(picture_.seats))
        colours_ << QColor(seat.colour);
    setOverlay({});
}

void BoardPainter::setOverlay(Overlay overlay) {
    overlay_ = std::move(overlay);
    overview_ = {};
    highlights_.assign(picture_.map.size(), -1);
    for (int index = 0; index < overlay_.highlights.size(); ++index)
        if (const Hex hex = overlay_.highlights.at(index).hex; picture_.map.inBounds(hex))
            highlights_[picture_.map.indexOf(hex)] = index;
    stacks_.clear();
    for (const Token& token : picture_.tokens + overlay_.tokens) {
        // What is planned for a build takes the place of the build as it stands.
        QList<Token>& tokens = stacks_[token.hex].tokens;
        tokens.removeIf([&](const Token& other) { return other.ghost && token.ghost && other.seat == token.seat; });
        tokens << token;
    }
    for (const Marker& marker : picture_.markers + overlay_.markers)
        stacks_[marker.hex].markers << marker;
}

const Token* BoardPainter::tokenAt(QPointF point) const {
    const auto stack = stacks_.find(hexAt(point));
    if (stack == stacks_.end() || stack->second.tokens.isEmpty())
        return nullptr;
    return &stack->second.tokenAt(point.y() - centre(stack->first).y());
}

QList<Token> BoardPainter::tokensOn(Hex hex) const {
    return stacks_.contains(hex) ? stacks_.at(hex).tokens : QList<Token>();
}

const Highlight* BoardPainter::highlightOn(Hex hex) const {
    const int index = highlights_[picture_.map.indexOf(hex)];
    return index < 0 ? nullptr : &overlay_.highlights[index];
}

void BoardPainter::paint(QPainter& painter, const QRectF& area, const QRect& region) const {
    const QRect shown = region & regionAt(area) & wholeOf(picture_.map);
    const double hexPixels =
        paintsBitmap(painter) ? hexWidth * pixelsPerUnit(painter) / painter.device()->devicePixelRatioF() : hexWidth;
    painter.save();
    ground_.paintSpace(painter, area);
    if (hexPixels < cellsFrom) {
        paintOverview(painter, shown);
    } else {
        ground_.paintCells(painter, shown);
        paintHighlights(painter, shown, false);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (hexPixels >= coordinatesFrom)
        ground_.paintCoordinates(painter, shown, letterSize(13, 8, hexPixels));
    paintArrows(painter, area, false);
    paintStacks(painter, shown, hexPixels);
    // Two tokens side by side would hide an arrow between them.
    paintArrows(painter, area, true);
    if (hexPixels >= namesFrom)
        paintHighlights(painter, shown, true);
    painter.restore();
}

void BoardPainter::paintOverview(QPainter& painter, const QRect& region) const {
    if (overview_.isNull())
        overview_ = ground_.overview([&](Hex hex, const QColor& colour) {
            const Highlight* highlight = highlightOn(hex);
            return highlight == nullptr ? colour
                                        : mixed(colour, toneColour(theme_, highlight->tone), 1.5 * highlightShare);
        });
    const QRectF source(2 * region.x(), region.y(), 2 * region.width() + 1, region.height());
    if (!region.isEmpty())
        painter.drawImage(boundsOf(region).adjusted(0, radius / 4, 0, -radius / 4), overview_, source);
}

void BoardPainter::paintHighlights(QPainter& painter, const QRect& region, bool labels) const {
    const QFont large = boardFont(28, true);
    const QFont small = boardFont(19, true);
    for (int row = region.top(); row <= region.bottom() && !overlay_.highlights.isEmpty(); ++row) {
        for (int column = region.left(); column <= region.right(); ++column) {
            const Hex hex{row, column};
            const Highlight* highlight = highlightOn(hex);
            if (highlight == nullptr || (labels && highlight->label.isEmpty()))
                continue;
            const QColor colour = toneColour(theme_, highlight->tone);
            if (!labels) {
                const bool outlined = highlight->tone != Highlight::Tone::Seen;
                painter.setPen(outlined ? QPen(faded(colour, 0.75), highlight->tone == Highlight::Tone::Focus ? 4 : 2)
                                        : QPen(Qt::NoPen));
                painter.setBrush(faded(colour, highlight->tone == Highlight::Tone::Focus ? 0.08 : highlightShare));
                painter.drawPolygon(corners(hex, 0.93));
            } else if (stacks_.contains(hex) || picture_.map.at(hex) != Terrain::Open) {
                const QPointF corner = centre(hex) + QPointF(-34, stacks_.contains(hex) ? 6 : 18);
                painter.setPen(Qt::NoPen);
                painter.setBrush(colour);
                painter.drawEllipse(corner, 12, 12);
                drawLabel(painter, corner, Qt::AlignHCenter, highlight->label, small, theme_.space);
            } else {
                drawLabel(painter, centre(hex) + QPointF(0, 3), Qt::AlignHCenter, highlight->label, large, colour);
            }
        }
    }
}

void BoardPainter::paintArrows(QPainter& painter, const QRectF& area, bool betweenNeighbours) const {
    for (const Arrow& arrow : overlay_.arrows) {
        if ((distance(arrow.from, arrow.to) == 1 && stacks_.contains(arrow.from) && stacks_.contains(arrow.to)) !=
            betweenNeighbours)
            continue;
        const QPointF clearOfToken = betweenNeighbours ? (centre(arrow.to) - centre(arrow.from)) * 0.24 : QPointF();
        const QRectF span = QRectF(centre(arrow.from), centre(arrow.to)).normalized();
        if (area.intersects(span.adjusted(-radius, -radius, radius, radius)))
            drawArrow(painter, theme_, arrow, theme_.ink(colours_.value(arrow.seat, theme_.good)),
                      centre(arrow.from) + clearOfToken, centre(arrow.to));
    }
}

void BoardPainter::paintStacks(QPainter& painter, const QRect& region, double hexPixels) const {
    const auto end = stacks_.upper_bound({region.bottom(), region.right()});
    for (auto stack = region.isEmpty() ? end : stacks_.lower_bound({region.top(), 0}); stack != end; ++stack) {
        const auto& [hex, pieces] = *stack;
        if (!holds(region, hex))
            continue;
        if (hexPixels >= cellsFrom) {
            pieces.paint(painter, theme_, colours_, centre(hex),
                         hexPixels >= namesFrom ? letterSize(15, 9, hexPixels) : 0);
        } else if (!pieces.tokens.isEmpty()) {
            const double side = hexWidth * std::max(0.75, 3 / hexPixels);
            painter.fillRect(QRectF(centre(hex) - QPointF(side, side) / 2, QSizeF(side, side)),
                             colours_[pieces.tokens.first().seat]);
        }
    }
}

} // namespace flagplot
