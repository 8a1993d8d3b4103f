#pragma once

#include "server/community/errand.hpp"

namespace stanze::server {

// What they carried in the open game stays where they stood, and a ban stays too.
void erase_player(Errand& errand, const Member& member);

}  // namespace stanze::server
