#include "views/render/palette.h"

#include <cmath>
#include <span>
#include <vector>

namespace flagplot {
namespace {

constexpr size_t bucketCount = size_t{1} << 18U;

size_t bucketOf(QRgb pixel) {
    return ((pixel >> 6U) & 0x3f000U) | ((pixel >> 4U) & 0xfc0U) | ((pixel >> 2U) & 0x3fU);
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<size_t>(image.width())};
}

double difference(QRgb a, QRgb b) {
    const double red = qRed(a) - qRed(b);
    const double green = qGreen(a) - qGreen(b);
    const double blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

struct Bucket {
    quint32 count = 0;
    /// Its commonest colour, by majority vote.
    QRgb colour = 0;
    quint32 lead = 0;
    quint8 entry = 0;
};

} // namespace

QImage withPalette(const QImage& image) {
    std::vector<Bucket> buckets(bucketCount);
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : rowOf(image, y)) {
            Bucket& bucket = buckets[bucketOf(pixel)];
            ++bucket.count;
            if (bucket.lead == 0)
                bucket.colour = pixel;
            bucket.lead = bucket.colour == pixel ? bucket.lead + 1 : bucket.lead - 1;
        }
    }
    struct Used {
        Bucket* bucket;
        double weight;
        double miss = 1e9;
    };
    std::vector<Used> used;
    for (Bucket& bucket : buckets)
        if (bucket.count > 0)
            used.push_back({&bucket, std::sqrt(bucket.count)});

    // Each entry goes to the colour that is served worst by those before it.
    QList<QRgb> palette;
    while (palette.size() < 256) {
        const Used& worst = *std::ranges::max_element(used, {}, [](const Used& it) { return it.weight * it.miss; });
        if (worst.miss == 0)
            break;
        palette << worst.bucket->colour;
        for (Used& it : used) {
            if (const double miss = difference(it.bucket->colour, palette.last()); miss < it.miss) {
                it.miss = miss;
                it.bucket->entry = static_cast<quint8>(palette.size() - 1);
            }
        }
    }
    QImage indexed(image.size(), QImage::Format_Indexed8);
    indexed.setColorTable(palette);
    for (int y = 0; y < image.height() && !indexed.isNull(); ++y)
        std::ranges::transform(rowOf(image, y), indexed.scanLine(y),
                               [&](QRgb pixel) { return buckets[bucketOf(pixel)].entry; });
    return indexed;
}

} // namespace flagplot
