#pragma once

#include <string>

#include "agents/minds/context.hpp"

// Beliefs are what a mind takes to be true beyond its room. It learns only by being there, and its
// doubts fade with time.
namespace stanze::agents::beliefs {

// With more doubt than this, it does not try.
inline constexpr double hopeless = 0.6;

void start_afresh(MindContext& mind);

// Corrects the beliefs and the route map by what the mind sees now.
void observe(MindContext& mind);
void fade(MindContext& mind, double hours);

// Returns how far it doubts that the activity can be done at the place, or with that person.
double doubt_of(const MindContext& mind, const EntityId& place, const std::string& activity);
void give_up_on(MindContext& mind, const EntityId& place, const std::string& activity);
void give_up_on_way(MindContext& mind, const std::string& direction);

// Forgets its doubts about the activity, wherever that is offered, and about all exits.
void forget_doubts(MindContext& mind, const std::string& activity);

// Returns the share of its promise that the mind expects the place to keep.
double worth_of(const MindContext& mind, const EntityId& place);

// Returns by how much it was let down.
double learn_worth(MindContext& mind, const Amenity& amenity);

// Returns null if it has no idea.
const Sighting* whereabouts(const MindContext& mind, const EntityId& who);
void note_whereabouts(MindContext& mind, const EntityId& who, const EntityId& room);
EntityId room_of(const MindContext& mind, const Amenity& amenity);

// Returns where it last saw somebody whom it fears, unless that was long ago.
EntityId room_of_feared(const MindContext& mind);

}  // namespace stanze::agents::beliefs
