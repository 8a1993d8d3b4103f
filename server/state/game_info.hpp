#pragma once

#include <memory>

#include "schema/limits.hpp"
#include "server/state/keywords.hpp"
#include "world/game.hpp"

namespace stanze::server {

// Describes the world or story that is served, as far as parties and profiles depend on it.
struct GameInfo {
    struct Role {
        std::string name;  // It is in the world's own language.
        std::function<std::string(Language)> text;
    };

    // Makes a party's game.
    std::function<std::unique_ptr<world::Game>()> make_game;
    bool is_for_parties = false;
    // All of a party's members are in its game, and its one seat is the right to type.
    bool has_shared_keyboard = false;
    int least_seats = 1;
    int most_seats = limits::seats_of_a_party;
    std::vector<Role> roles;
    std::vector<std::string> avatars;
    // It takes the title, or the name of a role, a room or an avatar, as its author wrote it.
    std::function<std::string(const std::string&, Language)> translated =
        [](const std::string& original, Language) { return original; };

    // The world's translation comes before the pack's word for a colour.
    std::string name_of_avatar(const std::string& id, Language language) const {
        const std::string name = translated(id, language);
        return name != id ? name : word_for(word_tables::colours, id, language);
    }
};

}  // namespace stanze::server
