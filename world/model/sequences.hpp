#pragma once

#include <string>
#include <vector>

#include "world/model/effect.hpp"
#include "world/model/problem.hpp"

namespace stanze::world {

// These are the players whom a decision or a cut-scene is for.
struct Attendees {
    Listeners who = Listeners::actor;
    Ref room = none;  // None stands for the actor's.
};

// A Decision is a question whose script waits for the answer.
struct Decision {
    struct Option {
        Symbol id{};
        std::string text;
        Conditions conditions;
        Script effects{};  // They go on to what follows the decision.
    };

    SourcePosition place;
    std::string text;
    Attendees attendees;
    std::vector<Option> options;
    bool is_in_a_cutscene = false;
};

struct Cutscene {
    SourcePosition place;
    Attendees attendees;
    bool can_be_skipped = true;
    Script hold{};  // Its effects stand between these two.
    Script release{};
    std::vector<Symbol> points;  // It lingers at these.
    std::vector<Symbol> joins;   // At these it waits for lists of effects that run together.
    std::vector<Symbol> decisions;
    std::vector<Ref> cast;  // It moves these characters about, or has them speak.
};

}  // namespace stanze::world
