#pragma once

#include <functional>

#include "world/model/world.hpp"

// These functions show what conditions read and what effects write, for all code that studies a
// world without playing it. Such code therefore names no kind, and cannot overlook a new one.
namespace stanze::world {

Reads reads_of(const Condition& condition);
Writes writes_of(const Effect& effect);

// These visit each condition, in the list or in the whole world, and every part of each.
void for_each_condition(const Conditions& conditions,
                        const std::function<void(const Condition&)>& visit);
void for_each_condition(const World& world, const std::function<void(const Condition&)>& visit);
void for_each_read(const Conditions& conditions, const std::function<void(const Reads&)>& visit);
void for_each_read(const World& world, const std::function<void(const Reads&)>& visit);

// These visit each effect, on every branch of the script or in the whole world.
void for_each_write(const World& world, Script script,
                    const std::function<void(const Writes&)>& visit);
void for_each_write(const World& world, const std::function<void(const Writes&)>& visit);

// Says whether one of the rule's own conditions is that the player has the thing.
bool needs_in_hand(const Rule& rule, Ref thing);

bool can_be_won(const World& world);

}  // namespace stanze::world
