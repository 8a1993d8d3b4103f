#include "world/language/directions.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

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

const Direction* find_by(const std::vector<std::string>& words) {
    const std::string joined = fmt::format("{}", fmt::join(words, ""));
    const auto* found = std::ranges::find_if(directions, [&](const Direction& direction) {
        return direction.name == joined || direction.abbreviation == joined;
    });
    return found == directions.end() ? nullptr : found;
}

}  // namespace

const Direction* find_direction(std::string_view typed) {
    return find_by(text::words(typed));
}

std::string canonical_direction(std::string_view typed) {
    const auto words = text::words(typed);
    if (const Direction* direction = find_by(words)) {
        return std::string(direction->name);
    }
    return words.empty() ? std::string(typed) : fmt::format("{}", fmt::join(words, " "));
}

}  // namespace stanze::world
