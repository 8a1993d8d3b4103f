#pragma once

#include "world/story/glulx/meter.hpp"
#include "world/story/machine/memory.hpp"

namespace stanze::story::glulx {

struct Search {
    Word key;
    Word key_size;
    Word start;
    Word stride;  // In a linked search, the offset of the link.
    Word count;
    Word key_offset;
    Word options;
};

Word linear_search(const Memory& memory, const Search& search, Meter& meter);
Word binary_search(const Memory& memory, const Search& search, Meter& meter);
Word linked_search(const Memory& memory, const Search& search, Meter& meter);

}  // namespace stanze::story::glulx
