#pragma once

#include "server/coordinator/house.hpp"

// What a visitor is shown on coming to a place.
namespace stanze::server {

struct Arrival {
    Greeting greeting = Greeting::opening;
    bool is_newcomer = false;
    std::int64_t missed_since = for_ever;  // The serial from which they were away.
};

void greet(House& house, Visitor& visitor, const std::vector<Screen>& screens,
           const Arrival& arrival, Entry& entry);

// What the player has yet to hear of edits to the world, followed by their room. It counts as told.
std::vector<Event> notices_for(House& house, const Visitor& visitor, Writes& writes);

// All that a client needs in order to be in step, with no text.
Update bearings_of(House& house, const Visitor& visitor);
Standing standing_of(House& house, const Visitor& visitor);

// What a spectator reads on starting to watch.
std::vector<Event> opening_for_spectator(House& house, const Visitor& visitor, bool is_newcomer);

}  // namespace stanze::server
