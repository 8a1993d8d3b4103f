#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <boost/endian/conversion.hpp>

#include "world/story/base/fault.hpp"

// Stories, their saves and their Blorb files all put the most significant byte first.
namespace stanze::story {

using Word = std::uint32_t;

template <std::size_t Size>
Word load_number(const char* bytes) {
    return boost::endian::endian_load<Word, Size, boost::endian::order::big>(
        reinterpret_cast<const unsigned char*>(bytes));
}

template <std::size_t Size>
void store_number(char* bytes, Word number) {
    boost::endian::endian_store<Word, Size, boost::endian::order::big>(
        reinterpret_cast<unsigned char*>(bytes), number);
}

template <std::size_t Size>
void append_number(std::string& bytes, Word number) {
    bytes.append(Size, '\0');
    store_number<Size>(&bytes[bytes.size() - Size], number);
}

// A byte reader takes from the front of some bytes. To ask for more than is left is a Fault.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw Fault("is cut short or damaged");
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <std::size_t Size>
    Word number() {
        return load_number<Size>(&take(Size).front());
    }

    std::string_view rest() const { return rest_; }
    bool empty() const { return rest_.empty(); }

private:
    std::string_view rest_;
};

}  // namespace stanze::story
