#pragma once

#include <string>
#include <string_view>

// What the saves of both machines have in common.
namespace stanze::story::quetzal {

inline constexpr std::string_view form_kind = "IFZS";

// The contents of a CMem chunk. The original counts as zeros past its end.
std::string compress(std::string_view memory, std::string_view original);

// Back to a memory of that size; a Fault if the chunk does not fit it.
std::string expand(std::string_view compressed, std::string_view original, std::size_t size);

}  // namespace stanze::story::quetzal
