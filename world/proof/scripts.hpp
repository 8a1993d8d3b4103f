#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "world/model/world.hpp"

// These functions let the proof speak of a world's effects as their author knows them.
namespace stanze::world::proof {

// A ScriptOwner is a rule, or something else that has effects.
struct ScriptOwner {
    std::string name;  // It fits into a sentence, as `the rule "pay"` does.
    std::optional<SourcePosition> place;
    const Conditions* conditions = nullptr;
    std::span<const Effect> effects;
};

std::span<const Effect> effects_in(const World& world, Script script);
void for_each_script(const World& world, const std::function<void(const ScriptOwner&)>& visit);

// This visits its own conditions and those of its branches.
void for_each_condition_of(const ScriptOwner& owner,
                           const std::function<void(const Condition&)>& visit);

// Returns the place of the first script that changes the cell, for any actor.
std::optional<SourcePosition> first_to_change(const World& world, const Cell& cell);

// Takes a verb as it is filed, and returns it in the world's language, with its accents.
std::string verb_as_written(const World& world, const std::string& verb);

std::string name_of_rule(const World& world, const Rule& rule);
std::string in_seconds(Value seconds);

}  // namespace stanze::world::proof
