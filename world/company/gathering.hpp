#pragma once

#include "world/company/chat.hpp"

namespace stanze::world {

// What games with no rooms of their own have in common: all their players are in one, and can talk.
class Gathering : public Game {
public:
    std::vector<std::string> character_names() const override { return {}; }
    void restore(std::span<const Fact> /*facts*/) override { company_ = {}; }
    Outcome enter(const EntityId& character, const std::string& name) override;
    Outcome leave(const EntityId& character) override;
    Outcome dress(const EntityId& character, const Persona& persona) override {
        return company_.dress(character, persona);
    }
    EntityId room_of(const EntityId& /*character*/) const override { return room_; }
    Scene scene(const EntityId& room) const override { return company_.scene(room); }
    std::vector<ThingView> inventory(const EntityId& /*character*/) const override { return {}; }

protected:
    explicit Gathering(EntityId room) : room_(std::move(room)) {}

    const Company& company() const { return company_; }
    Telling to_all(Event event) const { return {std::move(event), Telling::Reach::room, room_}; }

private:
    EntityId room_;
    Company company_;
};

}  // namespace stanze::world
