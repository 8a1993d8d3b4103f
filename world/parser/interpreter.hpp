#pragma once

#include "world/input.hpp"
#include "world/matching/parser_memory.hpp"
#include "world/rules/turn.hpp"

// The interpreter carries out a line's commands in turn, up to the first that fails or asks a
// question. Each function returns how many commands it began, not counting the line's first.
namespace stanze::world {

// In steps, it stops after a measure of work and leaves the rest of the line in the memory.
enum class Pacing : std::uint8_t { at_once, in_steps };

std::size_t obey(Turn& turn, ParserMemory& memory, const ParsedInput& input, Pacing pacing);
std::size_t obey(Turn& turn, ParserMemory& memory, const Line& line);
std::size_t obey_further(Turn& turn, ParserMemory& memory);

}  // namespace stanze::world
