#pragma once

#include "world/chat/chat.hpp"

namespace stanze::world {

// This is the base of games that have no rooms of their own: all players are in one, and can talk.
class SingleRoomGame : public Game {
public:
    std::vector<std::string> reserved_names() const override { return {}; }
    void restore(std::span<const Fact> /*facts*/, std::chrono::sys_seconds /*now*/) override {
        occupancy_ = {};
    }
    Outcome checkpoint() override { return {}; }
    Outcome forget(const EntityId& /*character*/) override { return {}; }
    Outcome enter(const EntityId& character, const std::string& name) override;
    Outcome leave(const EntityId& character) override;
    Outcome set_appearance(const EntityId& character, const PlayerAppearance& appearance) override {
        return occupancy_.set_appearance(character, appearance);
    }
    EntityId room_of(const EntityId& /*character*/) const override { return room_; }
    Scene scene(const EntityId& room, Language /*language*/) const override {
        return occupancy_.scene(room);
    }

protected:
    explicit SingleRoomGame(EntityId room, const Capabilities& capabilities = {})
        : Game(capabilities), room_(std::move(room)) {}

    const Occupancy& occupancy() const { return occupancy_; }
    Notification to_all(Event event) const {
        return {std::move(event), Notification::Reach::room, room_};
    }

private:
    EntityId room_;
    Occupancy occupancy_;
};

}  // namespace stanze::world
