#pragma once

#include <optional>

#include "world/rules/turn.hpp"
#include "world/verbs/everyday_verbs.hpp"

// These functions answer what neither a rule nor a built-in verb has a use for. Whatever they
// change, they change by performing another action, so the proof need not know of them.
namespace stanze::world {

// Answers in place of the refusal, if the action's verb is an everyday one.
Tried answer_everyday(Turn& turn, const Action& action, Tried refused);

// Answers any action that names a detail.
Tried answer_about_detail(Turn& turn, const Action& action);

// "search the mat" finds a rule for "look under the mat", if searching would find nothing.
std::optional<Action> in_place_of_search(const Turn& turn, const Action& action);

// Tells the answer, and suggests the other action if there is one. A refusal ends the line.
Tried give_answer(const Turn& turn, happening::Answered answer, std::optional<Action> instead = {});

}  // namespace stanze::world
