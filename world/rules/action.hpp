#pragma once

#include <string>

#include "world/model/ref.hpp"

namespace stanze::world {

// A command with its ids looked up and its verb by its first name.
struct Action {
    std::string verb;
    Ref thing = none;
    Ref target = none;
    std::string preposition;  // As typed; it matters only to the wording.
    std::string direction;
    std::string text;
    Symbol choice = Symbol::empty;  // In a dialogue, in place of its number in the text.
    bool is_in_passing = false;     // A step on the way to somewhere else.
    std::size_t page = 1;           // Of a list that is too long to show at once.
};

}  // namespace stanze::world
