#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace stanze::world {

// Returns the known word that this one is most likely a slip for, if any is close.
std::optional<std::string_view> nearest(std::string_view word,
                                        const std::vector<std::string_view>& known);

}  // namespace stanze::world
