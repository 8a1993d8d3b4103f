#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

// Returns the verb that one of the world's synonyms stands for, and any other phrase as it is.
const std::string& meant_by(const World& world, const std::string& phrase);

// Returns the world's own verbs and synonyms, apart from those that are secret.
std::vector<std::string_view> verbs_to_suggest(const World& world);

// Returns "say Hello!" for "yell Hello!", if the line starts with a synonym of a verb of speech.
std::optional<std::string> as_plain_speech(const World& world, std::string_view line);

}  // namespace stanze::world
