#pragma once

#include <optional>
#include <string>

#include "world/rules/turn.hpp"
#include "world/verbs/everyday_verbs.hpp"

// These functions find what a world has for a command that none of its rules takes as it was put.
// None of them finds a secret.
namespace stanze::world {

// Says whether a rule would take the action now.
bool is_taken_by_rule(const Turn& turn, const Action& action);

// Says whether a rule has the verb for a thing in sight, so that it is worth asking which.
bool has_rule_for_something_here(const Turn& turn, const std::string& verb);

// Returns the action under another word for the same verb, if a live rule has that word.
std::optional<Action> in_words_of_a_rule(const Turn& turn, const Action& action,
                                         const EverydayVerb& verb);

// Returns what a rule lets the player do to the thing with a verb of that family.
std::optional<Action> related_action(const Turn& turn, const Action& action,
                                     EverydayVerb::Family family);

// Returns what is worth suggesting in place of the action. With `is_any_good`, any rule will do.
std::optional<Action> action_to_suggest(const Turn& turn, const Action& action,
                                        const EverydayVerb& verb, bool is_any_good);

}  // namespace stanze::world
