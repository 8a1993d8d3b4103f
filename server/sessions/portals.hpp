#pragma once

#include "server/sessions/placement.hpp"

namespace stanze::server {

// Takes players through portals, from one coordinator to another, in three commits that are each
// safe to repeat. The first takes the belongings out of the world and keeps them in a journey,
// which is handed over until it is answered. The second, at the other side, puts them in and keeps
// the verdict. The third ends the journey.
class Portals {
public:
    Portals(const ServerState& state, Roster& roster, Journeys& journeys, CrossingLog& crossings,
            Games& games, Placement& placement, Outbox& outbox)
        : state_(state),
          roster_(roster),
          journeys_(journeys),
          crossings_(crossings),
          games_(games),
          placement_(placement),
          outbox_(outbox) {}

    // These are the three steps. The first tells the player if they cannot go, and the third does
    // nothing unless that journey is under way.
    void set_off(const OnlineUser& user, const std::string& portal);
    Journeys::Verdict take_in(const std::string& peer, const Traveller& traveller);
    void conclude(const std::string& peer, const std::string& address, const std::string& journey,
                  const Journeys::Verdict& verdict);

    // Applies a crossing from the peer's log, which changes something only if this world has been
    // restored to a time before it.
    void catch_up(const std::string& peer, const Traveller& traveller, bool came_here);

private:
    world::Travel* travel() const { return games_.open_game_itself().offers().travel; }
    const Member& member_for(const Traveller& traveller);
    std::vector<Keepsake> things_to_move(const Traveller& traveller);
    void unpack(const std::string& peer, const Traveller& traveller);
    void note(const std::string& peer, const Traveller& traveller, bool came_here);
    void send_on(const std::string& address);
    Journeys::Verdict judge(const Traveller& traveller);

    const ServerState& state_;
    Roster& roster_;
    Journeys& journeys_;
    CrossingLog& crossings_;
    Games& games_;
    Placement& placement_;
    Outbox& outbox_;
};

// Describes a logged crossing for the peer. It has no address if the player has been erased since.
Traveller traveller_of(const Roster& roster, const CrossingLog::Crossing& crossing);

// Tells a player who is in another world where to go. Anybody else gets nothing.
std::optional<Telling> redirection_for(const ServerState& state, const std::string& address);

}  // namespace stanze::server
