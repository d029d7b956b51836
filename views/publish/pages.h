#pragma once

#include "model/campaign/player_view.h"
#include "views/render/theme.h"

#include <QPainter>

class QPagedPaintDevice;

namespace flagplot {

/// A printed document for one player, written from top to bottom and broken into headed pages.
class Pages {
public:
    /// A page is this wide on any paper, and as tall as the paper's shape makes it.
    static constexpr double width = 1100;

    /// Starts its first page on the device's current one. `name` is what kind of document it is.
    Pages(QPagedPaintDevice& device, QPainter& on, const PlayerView& own, QString name);

    QPainter& painter;
    const Theme& theme = Theme::paper();
    /// How far down the page is filled.
    double y = 0;

    [[nodiscard]] double millimetre() const;
    [[nodiscard]] double roomLeft() const { return bottom_ - y; }
    void newPage();
    /// Starts a new page unless this much still fits, and says whether it did.
    bool makeRoom(double height);
    void rule(double at, const QColor& colour, double thickness = 1);
    /// On one line, in smaller letters if need be: a sheet never cuts a name short.
    void text(QPointF at, const QString& words, int size, bool bold, double room,
              const QColor& colour = Theme::paper().text);
    double wrappedHeight(const QString& words, const QFont& font, double room);
    void wrapped(const QRectF& area, const QString& words, const QFont& font);
    void paragraph(const QString& words, int size, bool bold = false, double indent = 0);
    /// It stays with an item of that height.
    void heading(const QString& title, double firstItem);
    /// Its headings are repeated on each page.
    void table(const Table& table);

private:
    void startPage();

    QPagedPaintDevice& device_;
    const PlayerView& own_;
    QString name_;
    double bottom_;
    int page_ = 0;
};

} // namespace flagplot
