#include "model/games/close_quarters/reading/fleet_reader.h"
#include "tests/fuzz/board.h"
#include "tests/fuzz/input.h"

using namespace flagplot;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QString text = QString::fromUtf8(fuzz::input(data, size));
    static const cq::Position position = fuzz::board(1);
    const cq::FleetList enlistment = cq::readEnlistment(position, 0, text);
    fuzz::require(hasErrors(enlistment.problems) || cq::readPosition(toJson(enlistment.position)),
                  "a fleet that is taken gives a position that can be stored");
    return 0;
}
