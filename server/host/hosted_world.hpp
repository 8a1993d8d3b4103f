#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/assets/asset_store.hpp"
#include "server/host/stamps.hpp"
#include "server/state/game_info.hpp"

namespace stanze::server {

// Holds a world or story as it was read at one time, and all that a host makes of it.
struct HostedWorld {
    std::shared_ptr<const void> contents;  // The other fields refer to it.
    std::unique_ptr<world::Game> open_game;
    GameInfo game_info;
    AssetStore assets;
    std::string name;                   // It is the file's name, as the host gave it.
    std::vector<std::string> warnings;  // They are about its assets and translations.
    Stamps stamps;                      // Each was taken before its file was read.
};

}  // namespace stanze::server
