#pragma once

#include <cstdint>

#include "world/story/base/bytes.hpp"

namespace stanze::story::zcode {

// A variable holds a value. Addresses can be longer, and are Words.
using Value = std::uint16_t;

inline constexpr Word value_bytes = sizeof(Value);

constexpr int as_signed(Value value) {
    return static_cast<std::int16_t>(value);
}

}  // namespace stanze::story::zcode
