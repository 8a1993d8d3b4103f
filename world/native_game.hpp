#pragma once

#include "world/game.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// A game of a world file. The world must outlive it.
class NativeGame final : public Game {
public:
    explicit NativeGame(const World& world) : state_(world) {}

    std::string identity() const override { return state_.world().identity; }
    std::string title() const override { return state_.world().title; }
    std::vector<std::string> character_names() const override;
    void restore(std::span<const Fact> facts) override;
    Outcome enter(const EntityId& character, const std::string& name) override;
    Outcome leave(const EntityId& character) override;
    std::optional<Outcome> play(const EntityId& character, const Input& input) override;
    Welcome welcome(const EntityId& character) const override;
    std::vector<Event> opening(const EntityId& character, bool newcomer) const override;
    EntityId room_of(const EntityId& character) const override;
    Scene scene(const EntityId& room) const override;
    std::vector<ThingView> inventory(const EntityId& character) const override;

private:
    State state_;
};

}  // namespace stanze::world
