#include "model/formats/json_document.h"
#include "model/games/close_quarters/position_json.h"
#include "tests/fuzz/input.h"

using namespace flagplot;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Result<JsonDocument> document = JsonDocument::parse(fuzz::input(data, size), "fuzz");
    if (!document)
        return 0;
    const Result<cq::Position> position = cq::readPosition(document->object());
    const Problems problems = document->locate(position.problems());
    fuzz::require(position || hasErrors(problems), "a refusal has its cause");
    fuzz::require(!position || cq::readPosition(toJson(*position)), "a position that is taken can be stored");
    return 0;
}
