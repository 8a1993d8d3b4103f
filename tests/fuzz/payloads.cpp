// A JSON payload of any kind. What is read must be written so that it reads the same again.
#include "schema/protocol/codec.hpp"
#include "tests/fuzz/target.hpp"

namespace {

void read_twice(auto decode, std::string_view json) {
    if (const auto value = decode(json)) {
        const auto again = decode(stanze::protocol::encode(*value));
        stanze::tests::require(again && *again == *value, "a payload survives being written");
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace stanze::protocol;
    const std::string_view json = stanze::tests::text_of_input(data, size);
    read_twice(decode_request, json);
    read_twice(decode_update, json);
    read_twice(decode_traveller, json);
    if (const auto state = decode_mind_state(json)) {  // Its numbers are rounded.
        stanze::tests::require(decode_mind_state(encode(*state)).has_value(),
                               "a memo can be read back");
    }
    return 0;
}
