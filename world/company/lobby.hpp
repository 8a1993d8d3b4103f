#pragma once

#include "world/company/gathering.hpp"

namespace stanze::world {

// Where people wait for a party. It is a game, so that every door and front-end works there.
class Lobby final : public Gathering {
public:
    explicit Lobby(std::string title) : Gathering({"(lobby)"}), title_(std::move(title)) {}

    std::string identity() const override { return {}; }
    std::string title() const override { return title_; }
    Outcome greet(const EntityId& /*character*/) override { return {}; }
    std::optional<Outcome> play(const EntityId& character, const Input& input) override;
    Outcome tick(std::chrono::sys_seconds /*now*/) override { return {}; }
    Result<Outcome> teleport(const EntityId& /*character*/, const std::string& /*place*/) override {
        return fail("That player is in the lobby, which has one room.");
    }
    Welcome welcome(const EntityId& character) const override;
    std::vector<Event> opening(const EntityId& character, bool newcomer) const override;
    Scene scene(const EntityId& room) const override;
    std::vector<std::string> actions(const EntityId& character) override;

private:
    Event look(const EntityId& character) const;

    std::string title_;
};

}  // namespace stanze::world
