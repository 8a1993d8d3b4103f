#pragma once

#include "world/proof/invariants.hpp"
#include "world/proof/scenario.hpp"
#include "world/proof/system.hpp"

namespace stanze::world::proof {

// Keeps only the variables on which an ending can depend, in an order that keeps diagrams small.
System reduced(System system, const Scenario& scenario, WorkMeter& meter);

// Says of each variable whether a transition other than a step can depend on it.
std::vector<bool> relevant_variables(const System& system);

// Keeps these variables, in this order.
void keep_variables(System& system, const std::vector<Variable>& kept);
void keep_relevant_variables(System& system);

// Of commands that do the same, it keeps any one. Such a system is of no use for a route.
void drop_duplicates(System& system);

// Forgets all about the other players. They may do whatever they could from anywhere that they
// might be, and this one counts only on what works wherever they are.
System as_seen_by(Ref player, const System& system, const Scenario& scenario, WorkMeter& meter);

// Drops transitions that are never enabled, and assignments of what is so already.
void drop_the_impossible(System& system, const Invariants& invariants, WorkMeter& meter);

// A zone is a set of rooms among which players can walk with no consequence, once they have got
// that far. Where a thing would do the same in several rooms of one zone, it is only ever put down
// in the first, since a player in any other can walk there and back.
void drop_once_in_each_zone(System& system, const State& state, const Invariants& invariants,
                            WorkMeter& meter);

}  // namespace stanze::world::proof
