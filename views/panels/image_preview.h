#pragma once

#include <QWidget>

namespace flagplot {

class Poster;

/// An image, scaled to fit.
class ImagePreview : public QWidget {
    Q_OBJECT

public:
    explicit ImagePreview(QWidget* parent = nullptr);

    void setImage(const QImage& image);
    void setPoster(const Poster& poster);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
};

} // namespace flagplot
