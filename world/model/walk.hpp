#pragma once

#include <functional>

#include "world/model/world.hpp"

namespace stanze::world {

using ConditionVisitor = std::function<void(const Condition&)>;

// Each, and every part of each.
void for_each_condition(const Conditions& conditions, const ConditionVisitor& visit);

// Every condition in the world, and every part of each.
void for_each_condition(const World& world, const ConditionVisitor& visit);

}  // namespace stanze::world
