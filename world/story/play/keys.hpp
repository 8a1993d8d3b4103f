#pragma once

#include <string_view>

#include "world/story/machine/bytes.hpp"

namespace stanze::story {

// Players send lines, even when a story waits for a key.
struct TypedKey {
    Word key;
    bool is_exact;  // One character, or a key's name. Otherwise any key may have been meant.
};

TypedKey key_for(std::string_view line);

}  // namespace stanze::story
