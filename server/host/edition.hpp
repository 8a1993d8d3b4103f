#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/assets/asset_store.hpp"
#include "server/host/stamps.hpp"
#include "server/parties/programme.hpp"

namespace stanze::server {

// A world or story as it was read at one time, and all that a host makes of it.
struct Edition {
    std::shared_ptr<const void> contents;  // What the rest refers to.
    std::unique_ptr<world::Game> open_game;
    Programme programme;
    AssetStore assets;
    std::string name;                   // Of its file, as the host gave it.
    std::vector<std::string> warnings;  // Of its assets.
    Stamps stamps;                      // Each from before its file was read.
};

}  // namespace stanze::server
