#pragma once

#include <string_view>
#include <vector>

#include "world/input.hpp"
#include "world/matching/nouns.hpp"
#include "world/matching/parser_memory.hpp"
#include "world/rules/action.hpp"
#include "world/state/state.hpp"

// The parser turns a world's input into actions on things that are there. It changes nothing.
namespace stanze::world {

// One command may be for several things or steps, and so come to several actions.
using Parsed = Result<std::vector<Action>, Refusal>;

struct Reading {
    Parsed actions;
    std::string_view rest;  // It is read once these are done, since it may name what they reveal.
};

// Says whether the world's rules or exits have a use for what reads as speech or a server command.
bool is_claimed_by(const World& world, const ParsedInput& input);

// Reads text that did not come through the server as a line, such as what follows "then".
ParsedInput read_line(const State& state, std::string line);

// The second form is for a line that has not been read yet. `rest` is a view of the line.
Reading read_first_command(const State& state, Ref actor, const ParserMemory& memory,
                           std::string_view line, const ParsedInput& input,
                           const Nouns* nouns = nullptr);
Reading read_first_command(const State& state, Ref actor, const ParserMemory& memory,
                           std::string_view line, const Nouns* nouns = nullptr);

// Says whether the line starts as a command does, and so is no answer to a question.
bool starts_command(const State& state, Ref actor, const ParsedInput& input);

Result<Action, Refusal> bind_speech(const State& state, Ref actor, const Speech& speech);
Result<Action, Refusal> bind_command(const State& state, Ref actor, const Command& command);

}  // namespace stanze::world
