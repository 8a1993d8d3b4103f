#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/rules/action.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Lists the lines that a character could type now. A bot asks at every step, so the lists are kept
// until the state changes in a way that matters.
class ActionLister {
public:
    const std::vector<std::string>& lines_for(State& state, Ref viewer);

    void note_change(Aspect aspect);
    void forget() { lines_.clear(); }

private:
    struct Candidates {
        std::vector<Action> actions;
        std::map<std::string, Action> understood;  // The parser is known to read each line so.
    };

    std::map<Ref, std::vector<std::string>> lines_;
    std::map<std::vector<Ref>, Candidates> move_lists_;  // The key is who and what is in sight.
};

}  // namespace stanze::world
