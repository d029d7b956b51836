#include "model/reading/received.h"
#include "tests/fuzz/input.h"

using namespace flagplot;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Result<Message> message = readMessage(fuzz::input(data, size), "fuzz", 4);
    fuzz::require(message || hasErrors(message.problems()), "a refusal has its cause");
    return 0;
}
