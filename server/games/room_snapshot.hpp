#pragma once

#include <optional>

#include "server/games/crowd.hpp"
#include "world/game.hpp"

namespace stanze::server {

// Holds a room as its watchers of one language were last shown it, and the number of its last news.
class RoomSnapshot {
public:
    RoomSnapshot(const world::Game& game, EntityId room, Language language);

    // Each of these brings the scene up to date, and says how.
    SceneChange catch_up(const world::Outcome& outcome);
    std::optional<Update> sum_up_crowd();  // Is to be called once a second.

    News publish(SceneChange change) { return {room_, ++seq_, std::move(change)}; }

    // One of a crowd is always in their own.
    Scene scene_for(const EntityId& character) const;
    const std::string& name() const { return scene_.room.name; }
    std::uint64_t seq() const { return seq_; }

    // These return null unless the room is crowded.
    Crowd* crowd() { return crowd_ ? &*crowd_ : nullptr; }
    const Crowd* crowd() const { return crowd_ ? &*crowd_ : nullptr; }

private:
    const world::Game& game_;
    EntityId room_;
    Language language_;
    Scene scene_;
    std::uint64_t seq_ = 0;
    std::optional<Crowd> crowd_;
};

}  // namespace stanze::server
