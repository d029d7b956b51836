#include "views/render/map_files.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/formats/files.h"
#include "views/render/geometry.h"
#include "views/render/palette.h"

#include <QBuffer>
#include <QFileInfo>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace flagplot {
namespace {

QByteArray fontFace(const QString& family, const char* weight, int number) {
    return "@font-face{font-family:'" + family.toUtf8() + "';font-weight:" + QByteArray::number(number) +
           ";src:url(data:font/otf;base64," + resource(QString("fonts/") + weight).toBase64() + ")}";
}

} // namespace

int hexWidthWithin(const Poster& poster, int wanted, int longestSide) {
    const double fitting = longestSide * geometry::hexWidth / std::max(poster.size().width(), poster.size().height());
    return std::clamp(static_cast<int>(fitting), 1, wanted);
}

int defaultHexWidth(const Poster& poster) {
    return hexWidthWithin(poster, 80, 6000);
}

QPageSize::PageSizeId localPaper() {
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4;
}

Result<QImage> mapImage(const Poster& poster, int hexWidth) {
    const double scale = hexWidth / geometry::hexWidth;
    const QSizeF size = poster.size() * scale;
    if (std::max(size.width(), size.height()) > limits::pictureSide)
        return error(
            fill(Text::tr("At %1 pixels a hex the map is %2 by %3, past the limit of %4 pixels a side for a picture."),
                 hexWidth, qRound64(size.width()), qRound64(size.height()), limits::pictureSide));
    QImage image(size.toSize(), QImage::Format_RGB32);
    if (image.isNull())
        return error(Text::tr("There is not enough memory for a picture of that size."));
    QPainter painter(&image);
    painter.scale(scale, scale);
    poster.paint(painter);
    painter.end();
    return image;
}

Result<QByteArray> pngOf(const QImage& image, bool fullColour) {
    QBuffer buffer;
    if (!(fullColour ? image : withPalette(image)).save(&buffer, "PNG"))
        return error(Text::tr("The picture could not be encoded."));
    return buffer.data();
}

Result<QByteArray> mapPng(const Poster& poster, int hexWidth) {
    const Result<QImage> image = mapImage(poster, hexWidth);
    return image ? pngOf(*image, !poster.picture().backdrop.image.isEmpty()) : image.problems();
}

Result<QByteArray> forumPng(const Poster& poster) {
    for (int hexWidth = defaultHexWidth(poster);;) {
        const Result<QImage> image = mapImage(poster, hexWidth);
        Result<QByteArray> png = image ? pngOf(*image) : image.problems();
        if (!png || png->size() < forumAttachmentBytes || hexWidth == 1)
            return png;
        const double shrink =
            std::min(0.93, std::sqrt(static_cast<double>(forumAttachmentBytes) / static_cast<double>(png->size())));
        hexWidth = std::max(1, static_cast<int>(hexWidth * shrink));
    }
}

QByteArray mapSvg(const Poster& poster) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(poster.size().toSize());
    generator.setResolution(96);
    generator.setViewBox(QRectF(QPointF(), poster.size()));
    generator.setTitle(poster.picture().title.toHtmlEscaped());
    generator.setDescription(poster.picture().subtitle.toHtmlEscaped());
    QPainter painter(&generator);
    poster.paint(painter);
    painter.end();
    // Qt embeds no fonts, and names no other for a viewer that ignores these.
    const QString family = boardFont(1).family();
    QByteArray svg = buffer.data();
    svg.replace("font-family=\"" + family.toUtf8() + '"', "font-family=\"" + family.toUtf8() + ", sans-serif\"");
    return svg.insert(svg.indexOf("</defs>"), "<style>text{font-variant-ligatures:none;font-kerning:none}" +
                                                  fontFace(family, "Regular", 400) + fontFace(family, "Bold", 700) +
                                                  "</style>\n");
}

Result<QByteArray> pdfOf(const QString& title, const std::function<bool(QPdfWriter&)>& print) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Flagplot");
    if (!print(writer) || !buffer.data().trimmed().endsWith("%%EOF"))
        return error(Text::tr("The PDF could not be made."));
    return buffer.data();
}

Result<QByteArray> mapPdf(const Poster& poster, QPageSize::PageSizeId paper) {
    return pdfOf(poster.picture().title, [&](QPdfWriter& writer) {
        const bool wide = poster.size().width() > poster.size().height();
        writer.setPageLayout({QPageSize(paper), wide ? QPageLayout::Landscape : QPageLayout::Portrait, {}});
        QPainter painter(&writer);
        const QSizeF page(writer.width(), writer.height());
        const QSizeF fitted = poster.size().scaled(page * 0.96, Qt::KeepAspectRatio);
        painter.fillRect(QRectF(QPointF(), page), poster.theme().space);
        painter.translate((page.width() - fitted.width()) / 2, (page.height() - fitted.height()) / 2);
        painter.scale(fitted.width() / poster.size().width(), fitted.width() / poster.size().width());
        painter.setClipRect(QRectF(QPointF(), poster.size()));
        poster.paint(painter);
        return painter.end();
    });
}

Status saveMap(const Poster& poster, const QString& path, const MapFileOptions& options) {
    const QString format = QFileInfo(path).suffix().toLower();
    Result<QByteArray> bytes = error(Text::tr("A map's file name ends in .png, .svg or .pdf."));
    if (format == "png")
        bytes = options.forForum ? forumPng(poster)
                                 : mapPng(poster, options.hexWidth > 0 ? options.hexWidth : defaultHexWidth(poster));
    else if (format == "svg")
        bytes = mapSvg(poster);
    else if (format == "pdf")
        bytes = mapPdf(poster, options.paper);
    return bytes ? writeFile(path, *bytes) : from(path, bytes.problems());
}

} // namespace flagplot
