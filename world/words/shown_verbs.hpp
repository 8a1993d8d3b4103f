#pragma once

#include <string>
#include <string_view>

#include "world/state/state.hpp"

namespace stanze::world {

// It is an infinitive with its particles, accents and capitals: "talk to", "añadir azúcar".
struct ShownVerb {
    std::string words;
    Language language;  // An author's verb that is not translated stays in the world's.
};

// Takes the verb of an action or a rule, and returns it as it is read in the state's language.
ShownVerb shown_verb(const State& state, std::string_view verb);

// Returns what players read of an exit, in the state's language.
std::string shown_exit(const State& state, const Exit& exit);

// Takes the id of an exit of the room, or of a direction that every world knows.
std::string shown_direction(const State& state, Ref room, std::string_view direction);

}  // namespace stanze::world
