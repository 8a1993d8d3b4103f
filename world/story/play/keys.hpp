#pragma once

#include <optional>
#include <string>

#include "world/story/machine/bytes.hpp"

namespace stanze::story {

// Players send lines, even when a story waits for a key. One character is that key, and so is a
// key's name.
std::optional<Word> key_for(const std::u32string& line);

}  // namespace stanze::story
