#pragma once

#include "world/chat/single_room_game.hpp"

namespace stanze::world {

// People wait here for a party. The lobby is a game, so that every client works in it.
class Lobby final : public SingleRoomGame {
public:
    using TitleIn = std::function<std::string(Language)>;

    explicit Lobby(TitleIn title_in)
        : SingleRoomGame({"(lobby)"}), title_in_(std::move(title_in)) {}

    std::string identity() const override { return {}; }
    std::string title() const override { return title_in_(languages().front()); }
    Outcome greet(const EntityId& /*character*/) override { return {}; }
    bool takes_every_line() const override { return false; }
    bool claims(const ParsedInput& input) const override;
    std::optional<Outcome> respond(const EntityId& character, const ParsedInput& input) override;
    Outcome tick(std::chrono::sys_seconds /*now*/) override { return {}; }
    bool has_ended() const override { return false; }
    Welcome welcome(const EntityId& character, Language language) const override;
    std::vector<Event> opening(const EntityId& character, bool newcomer,
                               Language language) const override;
    Scene scene(const EntityId& room, Language language) const override;
    PrivateView private_view(const EntityId& /*character*/, Language /*language*/) const override {
        return {};
    }
    std::vector<std::string> actions(const EntityId& character, Language language) override;

private:
    Event look(const EntityId& character, Language language) const;

    TitleIn title_in_;
};

}  // namespace stanze::world
