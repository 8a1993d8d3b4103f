#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/model/ref.hpp"

namespace stanze::world {

struct Condition;
using Conditions = std::vector<Condition>;  // All must hold.

namespace condition {

struct Flag {
    Symbol flag;
};

struct Has {
    Ref thing;
};

struct Occupied {
    Ref room;
};

struct Not {
    Conditions negated;
};

}  // namespace condition

struct Condition {
    std::variant<condition::Flag, condition::Has, condition::Occupied, condition::Not> form;
};

namespace effect {

struct Tell {
    std::string text;
};

struct SetFlag {
    Symbol flag;
    bool value;
};

struct Move {
    Ref what;
    Ref to;  // None: off stage.
};

struct MoveToActor {
    Ref what;
};

struct Win {
    std::string text;
};

}  // namespace effect

using Effect =
    std::variant<effect::Tell, effect::SetFlag, effect::Move, effect::MoveToActor, effect::Win>;

struct Trigger {
    std::string verb;
    Ref thing = none;  // None: anything, or nothing.
    Ref target = none;
};

struct Rule {
    Trigger on;
    Conditions conditions;
    std::vector<Effect> effects;
    std::string otherwise;
    std::optional<Symbol> once;  // The name under which its having fired is saved.
};

}  // namespace stanze::world
