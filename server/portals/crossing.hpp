#pragma once

#include "server/coordinator/house.hpp"

// A player's way from one coordinator to another, in three commits. The first takes the belongings
// out of the world and keeps them in a journey, which is handed over until it is answered. The
// second, at the other side, puts them in and keeps the verdict. The third ends the journey.
namespace stanze::server {

// The first, unless the player is told why not.
void set_off(House& house, const Visitor& visitor, const std::string& portal, Entry& entry);

// The second.
Journeys::Verdict take_in(House& house, const std::string& peer, const Traveller& traveller,
                          Entry& entry);

// The third, for the journey that is under way for that address.
void conclude(House& house, const std::string& address, const Journeys::Verdict& verdict,
              Entry& entry);

// It has no address if the player has been erased since.
Traveller traveller_of(House& house, const CrossingLog::Crossing& crossing);

// For a crossing in the peer's log. It does nothing unless this world has been restored to before
// it.
void catch_up(House& house, const std::string& peer, const Traveller& traveller, bool came_here,
              Entry& entry);

// For a player who is in another world, and knocks here.
std::optional<Event> signpost_for(House& house, const std::string& address);

}  // namespace stanze::server
