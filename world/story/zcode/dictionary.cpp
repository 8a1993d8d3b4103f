#include "world/story/zcode/dictionary.hpp"

#include <algorithm>
#include <cstdlib>

namespace stanze::story::zcode {
namespace {

// A table of words starts with how many it can take and how many it has. Each slot then holds
// the address of a word's entry, the word's length, and its place in the line's buffer.
constexpr Word table_header_bytes = 2;
constexpr Word slot_bytes = 4;

}  // namespace

Dictionary::Dictionary(Memory& memory, const Strings& strings, Effort& effort, Word address)
    : memory_(memory),
      strings_(strings),
      effort_(effort),
      separators_(memory.view(address + 1, memory.read<1>(address))) {
    const Word sizes = address + 1 + static_cast<Word>(separators_.size());
    entry_bytes_ = memory.read<1>(sizes);
    count_ = as_signed(static_cast<Value>(memory.read<2>(sizes + 1)));
    first_entry_ = sizes + 1 + value_bytes;
}

void Dictionary::tokenise(const LineBuffer& line, Word table, bool skips_unknown) {
    const Zscii text = line.text();
    const std::string breaks = separators_ + ' ';
    const Word capacity = memory_.read<1>(table);
    effort_.add(text.size() + breaks.size());

    Word count = 0;
    for (auto start = text.find_first_not_of(' '); start < text.size() && count < capacity;) {
        const auto end = std::clamp(text.find_first_of(breaks, start), start + 1, text.size());
        const Word entry = find(std::string_view(text).substr(start, end - start));
        if (entry != 0 || !skips_unknown) {
            const Word slot = table + table_header_bytes + (count * slot_bytes);
            memory_.write<2>(slot, entry);
            memory_.write<1>(slot + 2, static_cast<Word>(end - start));
            memory_.write<1>(slot + 3, static_cast<Word>(start) + line.text_offset());
        }
        ++count;
        start = text.find_first_not_of(' ', end);
    }
    memory_.write<1>(table + 1, count);
}

Word Dictionary::find(std::string_view word) const {
    const std::string key = strings_.encode(word);
    const bool is_sorted = count_ > 0;
    for (Word low = 0, high = static_cast<Word>(std::abs(count_)); low < high;) {
        effort_.add(1);
        const Word index = is_sorted ? (low + high) / 2 : low;
        const Word entry = first_entry_ + (index * entry_bytes_);
        const int order = memory_.view(entry, key.size()).compare(key);
        if (order == 0) {
            return entry;
        }
        if (is_sorted && order > 0) {
            high = index;
        } else {
            low = index + 1;
        }
    }
    return 0;
}

}  // namespace stanze::story::zcode
