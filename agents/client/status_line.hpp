#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace stanze::agents {

// Fits a story's status line, which is laid out for 80 columns, to another width. Only its gaps
// grow or shrink for as long as that is enough. Blank rows at the end are left out.
std::vector<std::u32string> fitted_status(const std::vector<std::string>& status,
                                          std::size_t columns);

}  // namespace stanze::agents
