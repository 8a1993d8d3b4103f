#pragma once

#include <string_view>

#include "world/story/base/bytes.hpp"

namespace stanze::story::glulx {

inline constexpr std::string_view magic = "Glul";
inline constexpr Word page_bytes = 256;  // The parts of the memory are multiples of it.

struct Header {
    std::string_view image;  // It points into the program, at the memory that the file holds.
    Word ram_start = 0;
    Word memory_size = 0;
    Word stack_size = 0;
    Word start_function = 0;
    Word string_table = 0;
};

// Throws a Fault if the program is of an unknown version, cut short, damaged or too large.
Header read_header(std::string_view program);

}  // namespace stanze::story::glulx
