#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/state/state.hpp"
#include "world/verbs/verbs.hpp"

// These functions say which verbs a player's words stand for.
namespace stanze::world {

// Returns the verb that one of the world's synonyms stands for, and any other phrase as it is.
const std::string& meant_by(const World& world, const std::string& phrase);

// A world with no shop knows "buy" and "sell" only if its own rules do.
const Verb* built_in_verb(const State& state, std::string_view phrase);

// Says whether the phrase is a verb or synonym of the world's own, or its translation.
bool is_own_verb(const World& world, const std::string& phrase, Language language);
// The first counts those and the built-in verbs, and the last the everyday ones too, such as "sit".
bool is_plain_verb(const State& state, const std::string& phrase, Language language);
bool is_everyday_phrase(std::string_view phrase, Language language);
bool is_any_verb(const State& state, const std::string& phrase, Language language);

// Says whether it is a verb for doing something that the pack can conjugate, as "oil" is.
bool is_verb_of_deeds(std::string_view phrase, Language language);

// Says whether it is an everyday verb that no rule takes, so that it would change nothing.
bool is_idle(const State& state, const Action& action);

// Takes an infinitive with its particles. The world's own verbs come first.
Words verbs_meant_by(const State& state, const std::string& phrase, Language language,
                     bool with_thing);

// Of two verbs that differ only in their accents, returns the one whose accents the line has.
std::string verb_as_spelt(const State& state, const std::string& verb, std::string_view line);

// Returns the verbs that a player may be told of, as they are read in the state's language.
std::vector<std::string> verbs_to_suggest(const State& state);

// Returns the built-in verbs' words, for completing what a player types.
std::vector<std::string> verbs_to_complete(const State& state);

// Returns "say Hello!" for "yell Hello!", if the line starts with a synonym of a verb of speech.
std::optional<std::string> as_plain_speech(const State& state, std::string_view line);

}  // namespace stanze::world
