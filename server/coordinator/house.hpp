#pragma once

#include <map>
#include <set>

#include "agents/runtime/scheduler.hpp"
#include "server/community/gate.hpp"
#include "server/coordinator/house_rules.hpp"
#include "server/coordinator/venue.hpp"
#include "server/parties/parties.hpp"
#include "server/portals/crossing_log.hpp"
#include "server/portals/journeys.hpp"
#include "server/store/store.hpp"

namespace stanze::server {

// All that the coordinator knows. Whoever changes it also adds the writes that keep the change.
class House {
public:
    House(agents::Scheduler& clock, world::Game& game, Store& kept_in, Outlet& faces,
          HouseRules given)
        : scheduler(clock),
          store(kept_in),
          outlet(faces),
          rules(std::move(given)),
          open_game_(&game) {}

    // To what is stored, with nobody present.
    void reset(const Saved& saved);

    // For a reload. The arguments are left with the old world, and the venues are to be reopened.
    void exchange_world(world::Game*& game, Programme& programme);
    void open_for_all();
    void decide_on_lobby(const Saved& saved);
    const world::Game& open_game_itself() const { return *open_game_; }

    // Of something that an edit of the world has overtaken.
    void report(const std::string& line) const;

    // Puts what is unwritten before these writes.
    void flush(Writes& writes);

    // Stores what the games have been putting off.
    void checkpoint(Entry& entry);

    // A party that is asleep wakes.
    Venue& venue(GameId game);
    Venue& venue_of(const Visitor& visitor) { return venues.at(visitor.place.game); }
    Venue* awake(GameId game);

    // Null for one who is not connected.
    Visitor* visitor_of(AccountId account);
    bool has_lobby() const { return has_lobby_; }
    bool is_muted(const Member& member) const { return member.muted_until > now(); }
    std::optional<Event> objection_to(const std::string& address);
    std::optional<Event> objection_to_mind(const EntityId& body) const;
    std::string title() const { return open_game_->title(); }
    std::int64_t now() const { return scheduler.wall_time().time_since_epoch().count(); }

    agents::Scheduler& scheduler;
    Store& store;
    Outlet& outlet;
    HouseRules rules;
    Roster roster;
    Parties parties;
    Gate gate;
    Journeys journeys;
    CrossingLog crossings;
    Presence presence;
    std::map<GameId, Venue> venues;

    // What reading has changed, to fit an edited world. The same reading would change it again, so
    // it can wait for the next write.
    Writes unwritten;

    // None of this is stored.
    std::string owner;  // The address of a player who hosts the world from their own front-end.
    agents::Task on_waking;
    std::function<void(const std::string& line)> on_report;  // Without one, it is logged.
    std::set<std::string> peers_within_reach;
    bool is_lobby_stale = false;
    std::int64_t started_at = now();
    std::map<AccountId, std::int64_t> last_seen;

private:
    Venue& open(GameId game, const std::shared_ptr<world::Game>& played, SavedGame saved);
    void open_lobby();

    world::Game* open_game_;
    std::set<EntityId> former_bodies_;
    bool has_lobby_ = false;
    std::int64_t last_serial_ = 0;
};

}  // namespace stanze::server
