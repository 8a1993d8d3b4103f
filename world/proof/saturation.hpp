#pragma once

#include "world/proof/diagram.hpp"

// Both use saturation (Ciardo, Lüttgen and Siminiceanu): each node is closed under the steps that
// touch nothing above it before it is stored, so that no half-explored set is ever built.
namespace stanze::world::proof {

// All that the system's steps lead to from its first state.
Set reachable(Diagrams& diagrams, const System& system);

// The states of `within` from which steps lead to one of `targets`.
Set leading_to(Diagrams& diagrams, const System& system, Set targets, Set within);

}  // namespace stanze::world::proof
