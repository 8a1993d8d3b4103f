#pragma once

#include <string>
#include <string_view>

#include "world/words/conjugation.hpp"
#include "world/words/wording.hpp"

// These functions word the parts of a sentence that are no names. Each blank refers to its
// arguments, so it must not outlive them.
namespace stanze::world {

// Both take ids. The words, if there are any, follow the verb.
VerbPhrase phrase_of_verb(const State& state, std::string_view verb, std::string_view words = {});
std::string preposition_in_deed(const State& state, std::string_view verb,
                                std::string_view preposition);

// "{direction}" is the exit's label. docs/grammar.md lists the forms.
Blank blank_for_way(const State& state, Ref room, const std::string& direction);

// The blank is the name as it is listed, and with a form it has its article.
Blank blank_for_name(const State& state, Ref what, std::string_view blank = "name");

}  // namespace stanze::world
