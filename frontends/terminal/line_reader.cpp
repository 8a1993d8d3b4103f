#include "frontends/terminal/line_reader.hpp"

#include <array>
#include <cerrno>

#include <unistd.h>

#include "schema/limits.hpp"

namespace stanze::terminal {

std::vector<std::string> LineReader::read() {
    std::array<char, 4 * limits::kibibyte> buffer{};
    const auto size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) {
        return {};
    }
    is_at_end_ = size <= 0;
    return splitter_.split({buffer.data(), is_at_end_ ? 0 : static_cast<std::size_t>(size)});
}

}  // namespace stanze::terminal
