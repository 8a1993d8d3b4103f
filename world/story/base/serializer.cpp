#include "world/story/base/serializer.hpp"

#include "world/story/base/fault.hpp"

namespace stanze::story {
namespace {

constexpr unsigned bits_in_a_byte = 7;

}  // namespace

void Serializer::carry_long(std::uint64_t& number) {
    if (!source_) {
        std::uint64_t rest = number;
        for (; rest >= more_follows; rest >>= bits_in_a_byte) {
            written_ += static_cast<char>(rest | more_follows);
        }
        written_ += static_cast<char>(rest);
        return;
    }
    number = 0;
    for (unsigned shift = 0; shift < 64; shift += bits_in_a_byte) {
        const std::uint64_t byte = source_->number<1>();
        number |= (byte % more_follows) << shift;
        if (byte < more_follows) {
            return;
        }
    }
}

void Serializer::carry(std::string_view& bytes) {
    const std::size_t count = carry_count(bytes.size());
    if (source_) {
        bytes = source_->take(count);
    } else {
        written_ += bytes;
    }
}

void Serializer::carry(std::string& bytes) {
    std::string_view view = bytes;
    carry(view);
    if (source_) {
        bytes = view;
    }
}

// Each item takes at least a byte, so a wrong count is known before memory is set aside for it.
std::size_t Serializer::carry_count(std::uint64_t count) {
    carry(count);
    if (source_ && count > source_->rest().size()) {
        throw Fault("has a damaged record in the data folder");
    }
    return count;
}

}  // namespace stanze::story
