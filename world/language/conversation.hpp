#pragma once

#include <optional>

#include "world/model/names.hpp"
#include "world/rules/action.hpp"
#include "world/state/state.hpp"

// These functions read what players type to characters, and to decisions, when they are not
// thinking of commands.
namespace stanze::world {

// Finds the choice that is meant by "2", "two", "goodbye", or some of its own words.
std::optional<Action> answer_in_conversation(const State& state, Ref player, WordSpan typed);

// Returns "choose 2 (Goodbye.)", which means those words whatever their number has become.
std::string spelt_out(const State& state, Ref player, Symbol choice);

struct SpeltChoice {
    Action action;
    std::string_view rest;
};

// Reads that, or a line of the list typed in full. Its full stops start no further commands.
std::optional<SpeltChoice> read_spelt_choice(const State& state, Ref player, std::string_view line,
                                             bool starts_command);

bool has_topic_for(const Entity& character, WordSpan typed);

// When nobody is named, one here who knows the topic is meant, or else the last one addressed.
Ref likely_listener(const State& state, Ref player, WordSpan topic, Ref last_addressed);

}  // namespace stanze::world
