#pragma once

#include <string_view>
#include <vector>

#include "schema/protocol/request.hpp"
#include "world/language/discourse.hpp"
#include "world/language/nouns.hpp"
#include "world/rules/action.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// One command, which may be for several things or steps.
using Parsed = Result<std::vector<Action>, Refusal>;

struct Reading {
    Parsed actions;
    std::string_view rest;  // To be read once these are done, since it may name what they reveal.
};

Reading read_first_command(const State& state, Ref actor, const Discourse& discourse,
                           std::string_view line, const Nouns* nouns = nullptr);

// Whether the line starts as a command does, and so is no answer to a question.
bool starts_command(const State& state, Ref actor, std::string_view line);

Result<Action, Refusal> bind_command(const State& state, const Command& command);

}  // namespace stanze::world
