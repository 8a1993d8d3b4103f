#include "world/story/zcode/line_buffer.hpp"

#include <algorithm>

namespace stanze::story::zcode {

Word LineBuffer::capacity() const {
    const Word size = memory_.read<1>(address_);
    return is_counted_ || size == 0 ? size : size - 1;
}

Zscii LineBuffer::text() const {
    const Word start = address_ + text_offset();
    if (is_counted_) {
        return Zscii(memory_.view(start, memory_.read<1>(address_ + 1)));
    }
    const std::string_view all = memory_.view(start, capacity());
    return Zscii(all.substr(0, all.find('\0')));
}

Zscii LineBuffer::preloaded() const {
    return is_counted_ ? text().substr(0, capacity()) : "";
}

void LineBuffer::fill(std::string_view text) {
    text = text.substr(0, capacity());
    const Word start = address_ + text_offset();
    const auto length = static_cast<Word>(text.size());
    std::ranges::copy(text, memory_.edit(start, length).begin());
    if (is_counted_) {
        memory_.write<1>(address_ + 1, length);
    } else {
        memory_.write<1>(start + length, 0);
    }
}

}  // namespace stanze::story::zcode
