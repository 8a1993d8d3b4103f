#pragma once

#include <optional>

#include "schema/protocol/event.hpp"
#include "world/game.hpp"

namespace stanze::server {

// Keeps a crowded room cheap. With too many players to tell each of all the others, only some are
// shown, and who has come and gone is summed up now and then. NPCs, things and speech are as usual.
class Crowd {
public:
    static bool fills(const Scene& scene);

    // Says whether the event is left to the next summary.
    static bool is_summed_up(const world::Notification& notification);

    // Returns the scene with its players as they were last shown.
    Scene held_back(Scene actual, const Scene& shown);
    void hold_back(SceneChange& change);

    // Returns the scene with as many players as are shown, and prefers those who were.
    Scene thinned(Scene actual, const Scene& shown);

    void count(const Event& event);

    // Is to be asked once a second. The larger the crowd, the rarer its summaries.
    bool is_due();

    // Sums up all that has been counted since the last summary.
    std::optional<Event> summary(Language language);

    // Returns null for one who is no player here.
    const PersonView* find(const EntityId& player) const { return players_.find_person(player); }

private:
    void take_players_out_of(Scene& scene);

    Scene players_;  // It has them as they are now.
    int arrivals_ = 0;
    int departures_ = 0;
    std::size_t seconds_ = 0;
};

}  // namespace stanze::server
