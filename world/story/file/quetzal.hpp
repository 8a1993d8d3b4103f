#pragma once

#include <string>
#include <string_view>

// Quetzal is the format of saves. These are the parts that both machines have in common.
namespace stanze::story::quetzal {

inline constexpr std::string_view form_kind = "IFZS";

// Returns the contents of a CMem chunk. The original counts as zeros past its end.
std::string compress(std::string_view memory, std::string_view original);

// Gives back a memory of that size. A chunk that does not fit it is a Fault.
std::string expand(std::string_view compressed, std::string_view original, std::size_t size);

}  // namespace stanze::story::quetzal
