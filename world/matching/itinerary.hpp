#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "world/model/directions.hpp"
#include "world/model/names.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// An Itinerary is the words after a verb of movement, sorted by what they say. In "back down the
// path to the old shed", the heading is down, and the legs are "path" and "old shed".
struct Itinerary {
    struct Leg {
        enum class Role : std::uint8_t { object, goal, route, origin, aside };

        Role role = Role::object;
        Words words;
        Words whole;  // It also has any direction that may be part of the name.
        Words owner;  // This follows "of".
        bool has_article = false;
        WordSpan deed;  // If the leg starts as a command does, these are the words from there on.
    };

    std::vector<Leg> legs;
    std::string heading;                 // It is an exit's id, or empty.
    const Direction* compass = nullptr;  // It is null if the heading is an exit's own name.
    bool is_heading_linked = false;      // A preposition stood before it.
    bool is_back = false;
    bool is_onwards = false;

    // "Down" and "out" are often said of a walk that is neither.
    bool has_loose_heading() const;
};

using CommandTest = std::function<bool(WordSpan)>;

Itinerary itinerary_of(const State& state, Ref room, WordSpan words,
                       const CommandTest& starts_command);

}  // namespace stanze::world
