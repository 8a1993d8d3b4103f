#pragma once

#include "world/story/base/memory.hpp"
#include "world/story/glulx/core/meter.hpp"

namespace stanze::story::glulx {

// These are the operands of the three search instructions.
struct Search {
    Word key;
    Word key_size;
    Word start;
    Word stride;  // In a linked search, it is the offset of the link.
    Word count;
    Word key_offset;
    Word options;
};

Word linear_search(const Memory& memory, const Search& search, Meter& meter);
Word binary_search(const Memory& memory, const Search& search, Meter& meter);
Word linked_search(const Memory& memory, const Search& search, Meter& meter);

// Inform's most common binary search is in an object's table of properties.
inline constexpr Word property_key_bytes = 2;
inline constexpr Word property_bytes = 10;

inline Word find_property(const Memory& memory, Word property, Word table, Word count) {
    const Word wanted = property & 0xFFFFU;
    for (Word low = 0, high = count; low < high;) {
        const Word middle = low + ((high - low) / 2);
        const Word entry = table + (middle * property_bytes);
        const Word found = memory.read<property_key_bytes>(entry);
        if (found == wanted) {
            return entry;
        }
        if (found > wanted) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return 0;
}

}  // namespace stanze::story::glulx
