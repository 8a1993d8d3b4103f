#pragma once

#include <string>
#include <string_view>

#include "world/story/base/memory.hpp"
#include "world/story/zcode/effort.hpp"
#include "world/story/zcode/line_buffer.hpp"
#include "world/story/zcode/strings.hpp"

namespace stanze::story::zcode {

// A dictionary has the words that a story knows (§13). A story may have several, and change them.
class Dictionary {
public:
    Dictionary(Memory& memory, const Strings& strings, Effort& effort, Word address);

    // Lists the words of the line in the table. Unknown ones can leave their slots as they are.
    void tokenise(const LineBuffer& line, Word table, bool skips_unknown);

private:
    // Returns the address of the word's entry, or 0.
    Word find(std::string_view word) const;

    Memory& memory_;
    const Strings& strings_;
    Effort& effort_;
    std::string separators_;  // Each is a word by itself.
    Word entry_bytes_;
    int count_;  // It is negative if the entries are not sorted.
    Word first_entry_;
};

}  // namespace stanze::story::zcode
