#include "model/game/picture.h"

namespace flagplot {

QString defaultColour(int seat) {
    // Okabe and Ito's palette, with grey for black.
    static const QStringList colours{"#56b4e9", "#e69f00", "#009e73", "#cc79a7",
                                     "#f0e442", "#d55e00", "#0072b2", "#b4b4b4"};
    return colours[seat % colours.size()];
}

Overlay& Overlay::operator+=(const Overlay& other) {
    if (!other.caption.isEmpty())
        caption = other.caption;
    highlights += other.highlights;
    arrows += other.arrows;
    markers += other.markers;
    tokens += other.tokens;
    return *this;
}

} // namespace flagplot
