#pragma once

#include <functional>

#include "world/model/world.hpp"

namespace stanze::world {

// Every condition in the world, and every part of each.
void for_each_condition(const World& world, const std::function<void(const Condition&)>& visit);

}  // namespace stanze::world
