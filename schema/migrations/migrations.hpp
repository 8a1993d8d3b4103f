#pragma once

#include <string_view>
#include <vector>

namespace stanze {

// The SQL files of this folder, in order. A database's version is how many of them it has run.
// A file that has been released is never edited.
std::vector<std::string_view> migrations();

}  // namespace stanze
