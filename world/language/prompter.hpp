#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/rules/action.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// The lines that a character could type now. A bot asks at every step, so it remembers them.
class Prompter {
public:
    const std::vector<std::string>& lines_for(State& state, Ref viewer);

    void note_change(Aspect aspect);
    void forget() { lines_.clear(); }

private:
    std::map<Ref, std::vector<std::string>> lines_;
    std::map<std::vector<Ref>, std::vector<Action>> repertoires_;  // By their casts.
};

}  // namespace stanze::world
