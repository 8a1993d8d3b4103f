#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/file/document.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// Finds the placeholders that name nothing, and own wording that can never be read. The world must
// have been read from that document.
std::vector<Problem> warnings_about_texts(const World& world, const Node& root);

// It says what is wrong with a placeholder, if anything. The use is the key that the text stands
// under, or "rename" for any name. The world must outlive it.
using PlaceholderChecker = std::function<std::string(std::string_view blank, std::string_view use)>;
PlaceholderChecker placeholder_checker(const World& world);

}  // namespace stanze::world
