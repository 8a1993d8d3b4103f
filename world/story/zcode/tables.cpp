#include "world/story/zcode/tables.hpp"

#include <cstdlib>
#include <cstring>

namespace stanze::story::zcode {

Word scan(const Memory& memory, Effort& effort, Word wanted, Word table, Word count, Word form) {
    const bool has_values = (form & compares_values) != 0;
    for (Word index = 0; index < count; ++index) {
        effort.add(1);
        const Word entry = table + (index * (form % compares_values));
        if ((has_values ? memory.read<2>(entry) : memory.read<1>(entry)) == wanted) {
            return entry;
        }
    }
    return 0;
}

void copy_or_clear(Memory& memory, Effort& effort, Word from, Word to, int size) {
    const auto count = static_cast<Word>(std::abs(size));
    effort.add_bytes(count);
    if (to == 0) {
        memory.clear(from, count);
    } else if (size > 0) {
        std::memmove(memory.edit(to, count).data(), memory.view(from, count).data(), count);
    } else {
        for (Word index = 0; index < count; ++index) {
            memory.write<1>(to + index, memory.read<1>(from + index));
        }
    }
}

}  // namespace stanze::story::zcode
