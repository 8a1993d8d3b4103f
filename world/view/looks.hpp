#pragma once

#include <string>

#include "world/state/state.hpp"

namespace stanze::world {

// Returns how it looks and sounds in the states that it is in now. Its texts are as written.
Look look_of(const State& state, Ref what);

// This is as written too, with its placeholders.
const std::string& description_of(const State& state, Ref what);

// Returns the label with its placeholders filled in.
Label label_as_shown(const State& state, Ref viewer, Label label);
std::vector<Label> labels_that_hold(const State& state, Ref viewer,
                                    const std::vector<Conditional<Label>>& labels);

}  // namespace stanze::world
