#pragma once

#include <span>

#include "world/story/glk/glk.hpp"
#include "world/story/glulx/core/meter.hpp"
#include "world/story/glulx/core/stack.hpp"

namespace stanze::story::glulx {

// This is one call of a Glk function, with all that it can reach.
struct Call {
    glk::Glk& glk;
    Memory& memory;
    Stack& stack;
    Meter& meter;
    std::span<const Word> arguments;

    // These write and read through a reference argument, which may be null or mean the stack.
    void give(Word reference, std::initializer_list<Word> values) const;
    void take(Word reference, std::span<Word> values) const;

    // An array holds bytes, or words if it is Unicode.
    std::u32string array(Word address, Word length, bool is_unicode) const;
    void fill(Word address, std::u32string_view text, bool is_unicode) const;

    // The string must not be compressed.
    std::u32string string(Word address) const;
};

// A call that has to wait leaves Glk not running, and is to be made again.
Word dispatch(Word selector, const Call& call);

}  // namespace stanze::story::glulx
