#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>

#include <boost/unordered/unordered_flat_map.hpp>

namespace stanze {

// It reads only the ends of a text, since several look-ups are made for each typed word.
struct WordHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view word) const noexcept {
        std::uint32_t start = 0;
        std::uint32_t end = 0;
        if (word.size() >= sizeof start) {
            std::memcpy(&start, word.data(), sizeof start);
            std::memcpy(&end, word.data() + word.size() - sizeof end, sizeof end);
        } else if (!word.empty()) {
            start = static_cast<unsigned char>(word.front());
            end = (static_cast<unsigned char>(word[word.size() / 2]) * 256U) +
                  static_cast<unsigned char>(word.back());
        }
        return ((std::size_t{start} << 32U) | end) + (word.size() * 131);
    }
};

// Adding to it moves its entries. It looks a word up in half the time that std::unordered_map
// takes.
template <class Value>
using WordMap = boost::unordered_flat_map<std::string, Value, WordHash, std::equal_to<>>;

}  // namespace stanze
