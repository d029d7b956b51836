#include "views/panels/image_preview.h"

#include "views/render/map_files.h"

#include <QPainter>

namespace flagplot {

ImagePreview::ImagePreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImagePreview::setImage(const QImage& image) {
    image_ = image;
    update();
}

void ImagePreview::setPoster(const Poster& poster) {
    const Result<QImage> image = mapImage(poster, hexWidthWithin(poster, 80, 2400));
    setImage(image ? *image : QImage());
}

void ImagePreview::paintEvent(QPaintEvent* /*event*/) {
    if (image_.isNull())
        return;
    QImage scaled = image_.scaled(size() * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(devicePixelRatioF());
    const QSizeF spare = QSizeF(size()) - scaled.deviceIndependentSize();
    QPainter(this).drawImage(QPointF(spare.width(), spare.height()) / 2, scaled);
}

} // namespace flagplot
