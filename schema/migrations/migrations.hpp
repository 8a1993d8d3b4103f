#pragma once

#include <string_view>
#include <vector>

namespace stanze {

// Returns this folder's SQL files in order. A database's version is how many of them it has run.
// A file that has been released is never edited.
std::vector<std::string_view> migrations();

}  // namespace stanze
