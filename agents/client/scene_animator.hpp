#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "agents/client/sprite.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::agents {

// Acts out what the server has settled already. What somebody does shows once they have walked
// over to do it; when all is still, the scene here is the mirror's.
class Theatre {
public:
    // With the view as it is after the update.
    void receive(const Update& update, const View& view);

    // False if nothing moved. The curtain stays down for a while if the scenery is not ready.
    bool advance(double seconds, bool is_scenery_ready);

    // Those whose moment has come, in the groups in which they came.
    std::vector<std::vector<Event>> take_events();

    const View& view() const { return shown_; }
    const Backdrop& backdrop() const;
    const std::map<EntityId, Actor>& actors() const { return actors_; }
    const Actor* actor(const EntityId& id) const;
    // As they were last seen, for what is said on the way out. Null for a stranger.
    const PersonView* acquaintance(const EntityId& id) const;
    std::optional<Vec> place_of(const EntityId& id) const;

    double curtain() const { return curtain_; }  // 1 when it is down.
    bool is_changing_rooms() const { return !backstage_.empty(); }

private:
    struct Cue {
        std::vector<Event> events;
        View view;
    };

    // What waits for one walker to arrive.
    struct Beat {
        std::vector<Event> events;
        std::set<EntityId> held;
    };

    void begin_exit();
    void change_room();
    void act_out(Cue cue);
    bool is_walk_here(const Event& event) const;
    void release(const EntityId& walker);
    void present(std::vector<Event> events);
    void gesture(const Event& event);
    void turn_to_work(Actor& member) const;
    bool is_held(const EntityId& id) const;
    void catch_up();

    View latest_;
    View shown_;
    std::map<EntityId, Actor> actors_;
    std::map<EntityId, PersonView> acquaintances_;
    std::map<EntityId, Beat> beats_;
    std::deque<Cue> backstage_;  // From a change of room on.
    std::vector<std::vector<Event>> due_;
    double curtain_ = 1;
    double patience_ = 0;
};

}  // namespace stanze::agents
