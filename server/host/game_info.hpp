#pragma once

#include "server/state/game_info.hpp"

namespace stanze::world {
struct World;
}
namespace stanze::story {
struct Story;
}

// These functions describe a world or a story to the server. It must outlive the result.
namespace stanze::server {

GameInfo game_info_of(const world::World& world);
GameInfo game_info_of(const story::Story& story, const std::string& title);

}  // namespace stanze::server
