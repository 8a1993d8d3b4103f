#include "world/story/machine/bytes.hpp"

#include "world/story/machine/fault.hpp"

namespace stanze::story {

std::string_view ByteReader::take(std::size_t count) {
    if (count > rest_.size()) {
        throw Fault("is cut short or damaged");
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

}  // namespace stanze::story
