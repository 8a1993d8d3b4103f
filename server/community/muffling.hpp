#pragma once

#include "server/coordinator/house.hpp"

namespace stanze::server {

// A muted or ignored player can still fill a screen by taking and dropping, or by coming and going.
// So those who do not hear them are told of only a few such lines. Views are not affected.
// The entry must hold just what came of one job of that player's.
void muffle(House& house, Member& doer, Entry& entry);

}  // namespace stanze::server
