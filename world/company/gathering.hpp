#pragma once

#include "world/company/chat.hpp"

namespace stanze::world {

// This is the base of games that have no rooms of their own: all players are in one, and can talk.
class Gathering : public Game {
public:
    std::vector<std::string> reserved_names() const override { return {}; }
    void restore(std::span<const Fact> /*facts*/, std::chrono::sys_seconds /*now*/) override {
        occupancy_ = {};
    }
    Outcome checkpoint() override { return {}; }
    Outcome forget(const EntityId& /*character*/) override { return {}; }
    Outcome enter(const EntityId& character, const std::string& name) override;
    Outcome leave(const EntityId& character) override;
    Outcome dress(const EntityId& character, const Persona& persona) override {
        return occupancy_.dress(character, persona);
    }
    EntityId room_of(const EntityId& /*character*/) const override { return room_; }
    Scene scene(const EntityId& room) const override { return occupancy_.scene(room); }

protected:
    explicit Gathering(EntityId room, const Capabilities& capabilities = {})
        : Game(capabilities), room_(std::move(room)) {}

    const Occupancy& occupancy() const { return occupancy_; }
    Telling to_all(Event event) const { return {std::move(event), Telling::Reach::room, room_}; }

private:
    EntityId room_;
    Occupancy occupancy_;
};

}  // namespace stanze::world
