#pragma once

#include <string>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

struct UnwrittenDetails {
    Ref owner;
    std::vector<std::string> words;  // They are as the author wrote them.
};

// Returns what the descriptions mention and nothing answers to, for each entity that has any. With
// no dictionary, a noun is known by the article or preposition before it, so the list is a guess.
std::vector<UnwrittenDetails> unwritten_details(const World& world);

}  // namespace stanze::world
