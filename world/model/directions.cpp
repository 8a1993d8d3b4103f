#include "world/model/directions.hpp"

#include <algorithm>
#include <array>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr auto directions = std::to_array<Direction>({
    {"north", "n", "south", "the north"},
    {"northeast", "ne", "southwest", "the northeast"},
    {"east", "e", "west", "the east"},
    {"southeast", "se", "northwest", "the southeast"},
    {"south", "s", "north", "the south"},
    {"southwest", "sw", "northeast", "the southwest"},
    {"west", "w", "east", "the west"},
    {"northwest", "nw", "southeast", "the northwest"},
    {"up", "u", "down", "above"},
    {"down", "d", "up", "below"},
    {"in", "in", "out", "inside"},
    {"out", "out", "in", "outside"},
});

}  // namespace

const Direction* find_direction(std::string_view name) {
    const auto* found = std::ranges::find_if(directions, [&](const Direction& direction) {
        return direction.name == name || direction.abbreviation == name;
    });
    return found == directions.end() ? nullptr : found;
}

const Direction* find_direction(std::span<const std::string> words) {
    if (words.empty() || words.size() > 2) {
        return nullptr;
    }
    std::string name = words.size() == 1 ? words[0] : words[0] + words[1];
    for (const std::string_view ending : {"wards", "ward", "stairs", "side"}) {
        if (name.ends_with(ending)) {
            name.erase(name.size() - ending.size());
        }
    }
    return find_direction(name);
}

std::string canonical_direction(std::string_view typed) {
    if (const Direction* plain = find_direction(typed)) {
        return std::string(plain->name);
    }
    const auto words = text::words(typed);
    // An exit that the author calls "upstairs" is not "up", which the room may have as well.
    if (const Direction* direction = find_direction(text::join(words, ""))) {
        return std::string(direction->name);
    }
    return words.empty() ? std::string(typed) : text::join(words, " ");
}

}  // namespace stanze::world
