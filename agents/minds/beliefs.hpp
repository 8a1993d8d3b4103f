#pragma once

#include <string>

#include "agents/minds/psyche.hpp"

// What a mind takes to be so beyond its room. It learns only by being there, and grows hopeful
// again with time.
namespace stanze::agents::beliefs {

// With more doubt than this, it does not try.
inline constexpr double hopeless = 0.6;

void start_afresh(Psyche& psyche);

// Takes in the view.
void observe(Psyche& psyche);
void fade(Psyche& psyche, double hours);

// That the activity can be done at the place; for a person, that they will join in.
double doubt_of(const Psyche& psyche, const EntityId& place, const std::string& activity);
void give_up_on(Psyche& psyche, const EntityId& place, const std::string& activity);
void give_up_on_way(Psyche& psyche, const std::string& direction);

// Wherever it is offered.
void hope_for(Psyche& psyche, const std::string& activity);

// The share of its promise that it expects the place to keep.
double worth_of(const Psyche& psyche, const EntityId& place);

// Returns by how much it was let down.
double learn_worth(Psyche& psyche, const Amenity& amenity);

// Null if it has no idea.
const Sighting* whereabouts(const Psyche& psyche, const EntityId& who);
void note_whereabouts(Psyche& psyche, const EntityId& who, const EntityId& room);
EntityId room_of(const Psyche& psyche, const Amenity& amenity);

// Where it last saw somebody whom it fears, unless that was long ago.
EntityId haunt_of_the_feared(const Psyche& psyche);

}  // namespace stanze::agents::beliefs
