#pragma once

#include "world/story/base/bytes.hpp"

// These are Glk's codes for the keys that are no character.
namespace stanze::story::glk::keys {

inline constexpr Word unknown = 0xFFFFFFFF;
inline constexpr Word left = 0xFFFFFFFE;
inline constexpr Word right = 0xFFFFFFFD;
inline constexpr Word up = 0xFFFFFFFC;
inline constexpr Word down = 0xFFFFFFFB;
inline constexpr Word enter = 0xFFFFFFFA;
inline constexpr Word backspace = 0xFFFFFFF9;
inline constexpr Word escape = 0xFFFFFFF8;
inline constexpr Word tab = 0xFFFFFFF7;
inline constexpr Word page_up = 0xFFFFFFF6;
inline constexpr Word page_down = 0xFFFFFFF5;
inline constexpr Word home = 0xFFFFFFF4;
inline constexpr Word end = 0xFFFFFFF3;
inline constexpr Word f1 = 0xFFFFFFEF;  // The others count down from it.
inline constexpr Word f12 = 0xFFFFFFE4;

}  // namespace stanze::story::glk::keys
