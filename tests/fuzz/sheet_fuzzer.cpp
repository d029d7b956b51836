#include "model/games/close_quarters/reading/sheet_check.h"
#include "tests/fuzz/board.h"
#include "tests/fuzz/input.h"

using namespace flagplot;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString text = QString::fromUtf8(fuzz::input(data, size));
    static const std::array positions{fuzz::board(4), fuzz::board(1)};
    const cq::Position& position = positions.at(size % 4 == 0 ? 1 : 0);
    // A form feed starts an amendment.
    QList<Message> messages;
    for (const QString& part : text.split(u'\f').mid(0, 3))
        messages << Message{.text = part};
    QJsonArray stored;
    for (const CheckedOrder& order : cq::checkSheet(position, 0, messages).check.orders)
        stored << order.json;
    fuzz::require(static_cast<bool>(cq::readOrders(stored, position)), "the referee takes the orders that were read");
    return 0;
}
