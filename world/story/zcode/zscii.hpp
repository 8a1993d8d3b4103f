#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/story/base/memory.hpp"
#include "world/story/zcode/header.hpp"

namespace stanze::story::zcode {

// ZSCII is the Z-machine's own character set (§3.8), in which no code past 255 has a meaning.
using Zscii = std::string;

inline constexpr char zscii_newline = 13;

// Narrows a code that a story gives in more than a byte.
char as_zscii(Word code);

// This converts between ZSCII and Unicode. What the other side lacks becomes a question mark.
class CharacterSet {
public:
    CharacterSet(const Memory& memory, const Header& header);

    std::u32string to_unicode(std::string_view zscii) const;
    Zscii to_zscii(std::u32string_view text) const;
    std::optional<char> find(char32_t character) const;

    // The key is as Glk gives it.
    Value code_of_key(Word key) const;

private:
    char32_t character_of(Word code) const;
    Word extra_count() const;
    char32_t extra(Word index) const;

    const Memory& memory_;
    Word table_;
};

}  // namespace stanze::story::zcode
