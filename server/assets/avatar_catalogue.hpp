#pragma once

#include <span>
#include <string>

#include "schema/protocol/assets.hpp"

namespace stanze::server {

// Returns a costume for each avatar, in their order, and the files that show them standing. An
// avatar that the world has no picture of gets the stock figure that a player would have with it.
Catalogue avatar_catalogue(std::span<const std::string> avatars, const Catalogue& world);

}  // namespace stanze::server
