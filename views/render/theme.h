#pragma once

#include <QColor>
#include <QFont>

namespace flagplot {

struct Theme {
    /// The starfield for screens, or else the one that saves ink.
    bool dark = true;
    QColor space;
    QColor cell;
    QColor grid;
    QColor text;
    QColor faintText;
    QColor good;
    QColor caution;
    QColor danger;

    static const Theme& night();
    static const Theme& paper();
    static const Theme& matching(const QColor& window) { return window.lightness() < 128 ? night() : paper(); }

    /// A player's colour, made dark enough for lines on paper.
    [[nodiscard]] QColor ink(const QColor& colour) const;
};

/// The built-in font, unhinted so that text measures the same at any scale.
QFont boardFont(int size, bool bold = false);
QColor faded(QColor colour, double opacity);
QColor mixed(const QColor& base, const QColor& tint, double share);

} // namespace flagplot
