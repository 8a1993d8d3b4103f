#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "agents/client/sprite.hpp"
#include "schema/lookup.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::agents {

// A stir is one round of a motion that a thing has been told to make.
struct Stir {
    Motion motion;
    double seconds = 0;  // It began this long ago.
};

// Acts out over time what the server has settled already, and draws nothing. What somebody does
// shows once they have walked over to do it. When all is still, its scene is the mirror's.
class SceneAnimator {
public:
    // The view is the one after the update.
    void receive(const Update& update, const View& view);

    // Returns whether anything moved. A new room waits a while for its scenery before it fades in.
    bool advance(double seconds, bool is_scenery_ready);

    // Returns the events that are now due to be shown, grouped as they came.
    std::vector<std::vector<Event>> take_events() { return std::exchange(due_, {}); }

    const View& view() const { return shown_; }
    const Backdrop& backdrop() const;
    const std::map<EntityId, Sprite>& sprites() const { return sprites_; }
    const Sprite* sprite(const EntityId& id) const { return find_under(sprites_, id); }
    // Remembers people who have left, for what they said on the way out. A stranger is null.
    const PersonView* last_seen(const EntityId& id) const { return find_under(last_seen_, id); }
    const Stir* stir_of(const EntityId& thing) const { return find_under(stirs_, thing); }
    std::optional<Vec> place_of(const EntityId& id) const;

    double fade() const { return fade_; }  // It is 1 when the scene is black.
    bool is_changing_rooms() const { return !after_exit_.empty(); }

private:
    struct Step {
        std::vector<Event> events;
        View view;
    };

    // These events and changes wait for one walker to arrive.
    struct HeldBack {
        std::vector<Event> events;
        std::set<EntityId> held;
    };

    void begin_exit();
    void change_room();
    void act_out(Step step);
    bool is_walk_here(const Event& event) const;
    void release(const EntityId& walker);
    void present(std::vector<Event> events);
    void gesture(const Event& event);
    bool advance_stirs(double seconds);
    void turn_to_work(Sprite& figure) const;
    bool is_held(const EntityId& id) const;
    void catch_up();

    View latest_;
    View shown_;
    std::map<EntityId, Sprite> sprites_;
    std::map<EntityId, Stir> stirs_;
    std::map<EntityId, PersonView> last_seen_;
    std::map<EntityId, HeldBack> held_back_;
    std::deque<Step> after_exit_;  // Updates wait here while the player leaves the room.
    std::vector<std::vector<Event>> due_;
    double fade_ = 1;
    double patience_ = 0;
};

}  // namespace stanze::agents
