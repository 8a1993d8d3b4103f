#pragma once

#include <string>
#include <string_view>

#include "world/story/base/memory.hpp"
#include "world/story/zcode/effort.hpp"
#include "world/story/zcode/header.hpp"
#include "world/story/zcode/zscii.hpp"

namespace stanze::story::zcode {

// This decodes and encodes text as a story holds it: five bits a character, three to a value (§3).
class Strings {
public:
    struct Decoded {
        Zscii text;
        Word end = 0;  // It is the address after the text.
    };

    Strings(const Memory& memory, const Header& header, Effort& effort)
        : memory_(memory), header_(header), effort_(effort) {}

    Decoded decode(Word address) const;

    // Encodes a word as a dictionary has it, cut or padded to the length of all its words.
    std::string encode(std::string_view word) const;

private:
    struct Decoding {
        Zscii text;
        Word steps = 0;
    };

    Word append_string(Decoding& decoding, Word address, Word depth) const;
    std::string z_characters_of(char letter) const;
    std::string_view alphabets() const;

    const Memory& memory_;
    const Header& header_;
    Effort& effort_;
};

}  // namespace stanze::story::zcode
