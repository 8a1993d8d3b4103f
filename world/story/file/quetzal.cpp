#include "world/story/file/quetzal.hpp"

#include <algorithm>

#include "world/story/base/bytes.hpp"
#include "world/story/base/fault.hpp"

namespace stanze::story::quetzal {

// Each byte is XORed with the original's, and a zero is followed by how many more there are.
std::string compress(std::string_view memory, std::string_view original) {
    constexpr std::size_t longest_run = 256;
    std::string compressed;
    std::size_t zeros = 0;
    for (std::size_t at = 0; at < memory.size(); ++at) {
        const char before = at < original.size() ? original[at] : '\0';
        if (memory[at] == before) {
            ++zeros;
            continue;
        }
        while (zeros > 0) {
            const std::size_t run = std::min(zeros, longest_run);
            compressed += {'\0', static_cast<char>(run - 1)};
            zeros -= run;
        }
        compressed += static_cast<char>(memory[at] ^ before);
    }
    // An empty chunk would count as none.
    return compressed.empty() && !memory.empty() ? std::string(2, '\0') : compressed;
}

std::string expand(std::string_view compressed, std::string_view original, std::size_t size) {
    std::string memory(original);
    memory.resize(size);
    std::size_t at = 0;
    for (ByteReader reader(compressed); !reader.empty(); ++at) {
        const Word change = reader.number<1>();
        if (change == 0) {
            at += reader.number<1>();
        } else if (at < size) {
            memory[at] = static_cast<char>(static_cast<unsigned char>(memory[at]) ^ change);
        } else {
            throw Fault("has a save that is larger than its memory");
        }
    }
    return memory;
}

}  // namespace stanze::story::quetzal
