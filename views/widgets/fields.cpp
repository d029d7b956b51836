#include "views/widgets/fields.h"

#include "model/core/text.h"
#include "views/widgets/widgets.h"

#include <QColorDialog>
#include <QLineEdit>

namespace flagplot {

QPushButton* colourButton(int seat, const QString& colour, const std::function<void(const QString&)>& chosen) {
    auto* choose = named(new QPushButton(seatIcon(seat, colour), {}), Text::tr("Colour"));
    choose->setAutoDefault(false);
    choose->setToolTip(Text::tr("Choose a colour"));
    QObject::connect(choose, &QPushButton::clicked, choose, [=, current = QColor(colour)]() mutable {
        if (const QColor picked = QColorDialog::getColor(current, choose); picked.isValid()) {
            current = picked;
            choose->setIcon(seatIcon(seat, picked));
            chosen(picked.name());
        }
    });
    return choose;
}

Result<Hex> hexIn(const QLineEdit* field) {
    if (const std::optional<Hex> hex = parseHex(field->text()))
        return *hex;
    return error(fill(Text::tr("“%1” is not a hex. Write one such as G9."), excerpt(field->text())));
}

} // namespace flagplot
