#pragma once

#include "world/story/base/memory.hpp"
#include "world/story/zcode/effort.hpp"
#include "world/story/zcode/value.hpp"

namespace stanze::story::zcode {

// The top bit of a form is set to compare values, not bytes. The rest is the length of an entry.
inline constexpr Word compares_values = 0x80;
inline constexpr Word usual_scan_form = compares_values | value_bytes;

// Returns the address of the first entry that starts with what is wanted, or 0.
Word scan(const Memory& memory, Effort& effort, Word wanted, Word table, Word count, Word form);

// To address 0, it clears the source instead. A negative size copies forwards even where the two
// overlap, which stories use to fill a table.
void copy_or_clear(Memory& memory, Effort& effort, Word from, Word to, int size);

}  // namespace stanze::story::zcode
