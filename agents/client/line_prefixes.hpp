#pragma once

#include <cstdint>
#include <string>

namespace stanze::agents {

// The mode says whom a line with no prefix is for.
enum class LineMode : std::uint8_t { command, story, chat };

// Returns the line to send for what a player typed. "!" or ">" starts a command, a quotation mark
// starts speech, and "@" is left for the server. A line for a story is sent as it is.
std::string line_to_send(const std::string& typed, LineMode mode);

}  // namespace stanze::agents
