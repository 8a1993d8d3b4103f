#pragma once

#include <string>
#include <string_view>

#include "world/state/state.hpp"

// These functions find the lines of minds in the state's language.
namespace stanze::world {

// Returns a line of a pack's table "mind_lines", or nothing if it has no such row.
std::string stock_line(const State& state, std::string_view row, std::size_t variant);

// Takes a text of a mind's briefing, which is the author's or an English stock line.
std::string in_readers_language(const State& state, const std::string& line);

// Turns the blanks of minds into those of wording: {it} into {thing} and {other} into {target}. In
// a line that is said, they stand for bare names, and {name} is {person}.
std::string with_names_of_wording(std::string_view line, bool are_bare);

}  // namespace stanze::world
