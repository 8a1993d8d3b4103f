#pragma once

#include "server/community/errand.hpp"

// The powers over a game: the one that the moderator is in, or else the open one.
namespace stanze::server {

void reclaim(Errand& errand, std::string_view thing);
void reset_world(Errand& errand, std::string_view confirmation);

}  // namespace stanze::server
