#include "frontends/terminal/line_reader.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <unistd.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {

std::vector<std::string> LineReader::read() {
    std::vector<std::string> lines = read_with_blanks();
    std::erase(lines, "");
    return lines;
}

std::vector<std::string> LineReader::read_with_blanks() {
    constexpr std::size_t most_kept_bytes = 32 * limits::line_characters;
    std::array<char, 4 * limits::kibibyte> buffer{};
    const auto size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) {
        return {};
    }
    is_at_end_ = size <= 0;
    if (is_at_end_ && partial_.empty()) {
        return {};
    }
    std::vector<std::string> lines;
    for (const char byte :
         is_at_end_ ? "\n" : std::string_view(buffer.data(), static_cast<std::size_t>(size))) {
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

}  // namespace stanze::terminal
