#pragma once

#include <string>
#include <vector>

#include "world/input.hpp"
#include "world/matching/parser_memory.hpp"
#include "world/rules/happening.hpp"
#include "world/rules/turn.hpp"

// These functions read a line in the light of the player's earlier ones.
namespace stanze::world {

// Returns the line to carry out, which is the one that raised a question if the input answers it.
std::string with_answer(const Turn& turn, ParserMemory& memory, const ParsedInput& input);

// Puts the last command in the place of "again".
std::string with_repetition(const State& state, const ParserMemory& memory,
                            const std::string& line);

// Returns the line with the suggestion in place of what was not understood, if there is one.
std::string as_suggested(const std::string& line, const Refusal& refusal);

// A pronoun with a gender may mean the one thing that a command has brought into sight.
void remember_finds(ParserMemory& memory, const std::vector<Ref>& before,
                    const std::vector<Ref>& after);

// Notes what the player has just been told, shown or given.
bool is_worth_recalling(const happening::Any& happening);
void recall(const State& state, Ref player, const happening::Any& happening, ParserMemory& memory);

// Notes that the action has used its thing up on its target, if it has.
void remember_fitting(const State& state, ParserMemory& memory, const Action& action);

// Notes what pronouns will stand for.
void remember(const State& state, ParserMemory& memory, const std::vector<Action>& actions);

}  // namespace stanze::world
