#pragma once

#include <string_view>

#include "world/story/base/memory.hpp"
#include "world/story/zcode/zscii.hpp"

namespace stanze::story::zcode {

// A story has a typed line put into such a buffer, whose first byte gives its size. Up to version 4
// a zero ends the text, and from version 5 a second byte counts it.
class LineBuffer {
public:
    LineBuffer(Memory& memory, Word version, Word address)
        : memory_(memory), is_counted_(version >= 5), address_(address) {}

    Word text_offset() const { return is_counted_ ? 2 : 1; }
    Word capacity() const;
    Zscii text() const;

    // Returns what the story has shown as if typed already, for the player to go on from.
    Zscii preloaded() const;

    // Stores as much of the text as fits.
    void fill(std::string_view text);

private:
    Memory& memory_;
    bool is_counted_;
    Word address_;
};

}  // namespace stanze::story::zcode
