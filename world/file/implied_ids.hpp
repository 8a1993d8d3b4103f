#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/file/document.hpp"

// These functions make up the ids under which games save what the author has given none. They are
// stored, so their spelling never changes.
namespace stanze::world {

// A rule with no "id" is known by its trigger and conditions, as in "(thing=key,verb=eat)#1". That
// lasts through edits to its effects, and to the rules around it.
std::vector<std::string> ids_of_rules(const std::vector<Node>& rules);

// A choice is known by its words, as in "Goodbye.#1", which outlast the reordering of choices.
std::vector<std::string> ids_of_choices(const std::vector<Node>& choices);

// Returns the implied id of a rule, with the change made to each id in its trigger and conditions.
using IdChange = std::function<std::string(std::string_view kind, const std::string& id)>;
std::string with_ids_changed(const std::string& rule, const IdChange& change);

}  // namespace stanze::world
