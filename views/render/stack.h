#pragma once

#include "model/game/picture.h"
#include "views/render/theme.h"

class QPainter;

namespace flagplot {

/// All that stands on one cell, laid out so that nothing hides anything else.
struct Stack {
    QList<Token> tokens;
    QList<Marker> markers;
    std::optional<Place> place;

    /// With a `nameSize` of zero, there is no room for lettering.
    void paint(QPainter& painter, const Theme& theme, const QList<QColor>& colours, QPointF centre, int nameSize) const;
    /// The token drawn nearest to that offset from the cell's centre. There must be one.
    [[nodiscard]] const Token& tokenAt(QPointF offset) const;
    /// Its pieces leave no room for the cell's name, and hide most of a highlight.
    [[nodiscard]] bool fillsCell() const;
};

/// A token that is a number of something, and has no HP.
bool isForce(const Token& token);
/// One of many that are all alike.
bool isCounter(const Token& token);
/// A card has health instead, in its heart.
bool hasHp(const Token& token);

} // namespace flagplot
