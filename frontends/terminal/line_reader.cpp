#include "frontends/terminal/line_reader.hpp"

#include <array>
#include <cerrno>

#include <unistd.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {

std::vector<std::string> LineReader::read() {
    constexpr std::size_t most_kept_bytes = 32 * limits::line_characters;
    std::array<char, 4 * limits::kibibyte> buffer{};
    const auto size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) {
        return {};
    }
    is_at_end_ = size <= 0;
    std::vector<std::string> lines;
    for (const char byte :
         is_at_end_ ? "\n" : std::string_view(buffer.data(), static_cast<std::size_t>(size))) {
        if (byte == '\n' || byte == '\r') {
            if (std::string line = text::single_line(partial_); !line.empty()) {
                lines.push_back(std::move(line));
            }
            partial_.clear();
        } else if (partial_.size() < most_kept_bytes) {
            partial_ += byte;
        }
    }
    return lines;
}

}  // namespace stanze::terminal
