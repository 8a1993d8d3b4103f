#pragma once

#include <optional>
#include <string>

namespace stanze {

// A fact is one piece of a game's saved state, such as {"place", "lamp", "", "cellar"}. The first
// three fields are its key. They hold the author's ids, so a world can be edited under a saved
// game.
struct Fact {
    std::string aspect;
    std::string subject;
    std::string item;
    std::optional<std::string> value;  // A fact with no value deletes the stored one.

    bool operator==(const Fact&) const = default;
};

}  // namespace stanze
