#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "schema/limits.hpp"
#include "world/game.hpp"

namespace stanze::world {
struct World;
}

namespace stanze::story {
struct Story;
}

namespace stanze::server {

// What parties and profiles need to know of the world that is served.
struct Programme {
    struct Role {
        std::string name;
        std::string text;
    };

    std::function<std::unique_ptr<world::Game>()> make_game;
    bool is_for_parties = false;
    bool is_story = false;  // All members are in the game, and its one seat is the keyboard.
    int least_seats = 1;
    int most_seats = limits::seats_of_a_party;
    std::vector<Role> roles;
    std::vector<std::string> avatars;
};

// The world or story must outlive it.
Programme programme_of(const world::World& world);
Programme programme_of(const story::Story& story, const std::string& title);

}  // namespace stanze::server
