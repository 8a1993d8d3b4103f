#include "agents/runtime/line_splitter.hpp"

#include <utility>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {

std::vector<std::string> LineSplitter::split(std::string_view bytes) {
    constexpr std::size_t most_kept_bytes = 32 * limits::line_characters;
    std::vector<std::string> lines;
    for (const char byte : bytes.empty() && !partial_.empty() ? "\n" : bytes) {
        if (std::exchange(is_after_return_, byte == '\r') && byte == '\n') {
            continue;
        }
        if (byte == '\n' || byte == '\r') {
            lines.push_back(text::single_line(partial_));
            partial_.clear();
        } else if (partial_.size() < most_kept_bytes) {
            partial_ += byte;
        }
    }
    return lines;
}

}  // namespace stanze::agents
