#pragma once

#include "world/game.hpp"
#include "world/state/facts.hpp"

// These functions tell the host and the players of saved state that no longer fits an edited world.
namespace stanze::world::reload_notes {

// Each gives nothing for what is too slight to mention, such as where somebody was facing.
std::optional<ReloadNote> of_lost_key(const World& world, Aspect aspect, const Fact& fact);
std::optional<ReloadNote> of_lost_value(Aspect aspect, const Fact& fact);

// `place` is the fact that says where it was.
ReloadNote of_lost_place(const Fact& place, const std::string& now_in);
ReloadNote of_circle(const std::string& thing);
ReloadNote of_return(const Fact& place);

}  // namespace stanze::world::reload_notes
